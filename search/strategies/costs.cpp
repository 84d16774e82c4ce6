#include "search/strategies/costs.hpp"

#include <cmath>

#include "core/fast/field_scorer.hpp"
#include "core/fast/flood_scorer.hpp"
#include "search/local/landscape.hpp"
#include "search/local/priced_landscape.hpp"

namespace longmaze {
namespace {

double flood_cost(const Problem& problem) {
  const Traits traits = traits_of(problem);
  const bool is_plain = traits.within(step_counting.without({Trait::diagonals}));
  const double per_cell = is_plain                                                      ? 1.0 / 400
                          : traits.within(field_traits.without({Trait::diagonal_cost})) ? 1.0 / 250
                          : traits.within(field_traits)                                 ? 1.0 / 130
                                                                                        : 1.0 / 80;
  return std::max(1.0,
                  per_cell * problem.size.cells() * problem.legs() * (traits.has(Trait::any_order) ? 3 : 1));
}

}  // namespace

double start_cost(const Problem& problem) { return problem.size.cells() / 5.0 + 3 * flood_cost(problem); }

Cost wall_cost(const Problem& problem) {
  const Traits traits = traits_of(problem);
  if (walks_on_floods(problem)) return {0.25 + problem.size.cells() * std::sqrt(problem.legs()) / 3500, 0.8};
  const double flood = flood_cost(problem);
  if (problem.kind() == Kind::box || !traits.within(field_traits)) return {flood / 2, flood};
  const double factor = (traits.has(Trait::fire) ? 2.5 : 1) * (traits.has(Trait::towers) ? 1 : 0.5);
  return {factor * (0.7 + flood / 10), factor * (1 + flood)};
}

Cost barrier_cost(const Problem& problem) {
  const double flood = flood_cost(problem);
  if (takes_floods(problem)) return {1 + flood / 22};
  const Cost walls = wall_cost(problem);
  return {1 + 1.3 * walls.evaluation, walls.move};
}

Cost local_cost(const Problem& /*problem*/) { return {0.6}; }

Cost coil_cost(const Problem& problem) {
  return {traits_of(problem).has_any({Trait::towers, Trait::budget}) ? 2.5 : 0.6};
}

Cost tree_cost(const Problem& problem) {
  return {0.6 + problem.legs() / 30.0 + problem.size.cells() / 25'000.0,
          std::sqrt(problem.size.cells()) / 25};
}

Cost polish_cost(const Problem& problem) {
  if (is_about_one_path(problem)) return local_cost(problem);
  return is_corridor_map(problem) ? tree_cost(problem) : wall_cost(problem);
}

Cost sweep_cost(const Problem& /*problem*/) { return {0.08}; }

Cost proof_cost(const Problem& /*problem*/) { return {1}; }

}  // namespace longmaze
