#include "search/copies/copy.hpp"

#include <algorithm>

#include "core/score/reference.hpp"

namespace longmaze {
namespace {

/// A budget has to be spent where the fixed guns are, and trees of single walls know their weights. So those
/// guns stay while other rules go.
Copies first_without_fire(const Problem& problem) {
  const bool has_free_towers = !problem.wall_budget && !problem.gold && with_single_walls(problem).empty() &&
                               !problem.has_plain_walls();
  return problem.is_armed() || has_free_towers ? without_fire(problem) : Copies();
}
Copies towers_without_fire(const Problem& problem) {
  return problem.has_plain_walls() ? Copies() : without_fire(problem);
}

}  // namespace

Copies copies_of(const Problem& problem) {
  // The first row that applies gives the copies, and they get to the later rows by themselves.
  using Maker = Copies (*)(const Problem&);
  const std::vector<std::vector<Maker>> table = {
      {without_sales},
      {first_without_fire},
      {with_single_walls, in_blocks, towers_on_plain_ground},
      {towers_without_fire},
      {with_summed_lanes},
      {with_plain_steps},
      {without_fire},
      {without_budget, with_budget_for_barriers, on_flat_squares, on_coarse_board, with_fixed_order}};
  Copies copies;
  for (auto row = table.begin(); row != table.end() && copies.empty(); ++row) {
    for (const Maker make : *row) std::ranges::move(make(problem), std::back_inserter(copies));
  }
  if (!copies.empty() && copies.front().is_enough()) copies.resize(1);
  return copies;
}

bool has_a_way(const Problem& problem) {
  return problem.count(Terrain::open) > 0 &&
         (problem.kind() == Kind::box || judge(problem, no_walls(problem)).score);
}

}  // namespace longmaze
