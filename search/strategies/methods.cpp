#include "search/strategies/methods.hpp"

#include "core/fast/field_scorer.hpp"
#include "core/fast/flood_scorer.hpp"
#include "core/score/solvable.hpp"
#include "search/cuts/scope.hpp"
#include "search/local/coarse.hpp"
#include "search/local/landscape.hpp"
#include "search/strategies/entrance.hpp"
#include "search/sweep/snake.hpp"

namespace longmaze {
namespace {

struct MethodLimits {
  int fewest_walls_for_barriers = 30;
  int fewest_cells_for_any_barriers = 600;  // on which even a few walls are best spent in one line
  /// Corridors that fill a map need walls on about a third of it. With fewer, the budget is sure to bind.
  double least_share_for_corridors = 0.3;
  /// From here on it hardly ever does.
  double ample_share = 0.42;
  /// Free towers of several cells come to cover about half of a map.
  double ample_tower_share = 0.45;
  double polish_share = 0.06;
  /// A coarse plan loses about a tenth at its wide turns, which a long polish wins back. That pays only where
  /// the real map is slow to score.
  int least_flood_for_coarse = 15'000;  // cells times legs
  int coarse_side = 48;
  double enlarged_polish_share = 0.7;
};
constexpr MethodLimits method_limits;

/// The same map with 4 moves and steps that score 1.
Problem with_plain_steps(Problem problem) {
  problem.moves = Moves::four;
  problem.diagonal_cost = 1;
  problem.ground_costs.clear();
  problem.guns.clear();
  problem.combine = Combine::sum;
  return problem;
}

// Rough microseconds for an evaluation. They only share out the time.
double flood_cost(const Problem& problem) {
  const double per_cell = traits_of(problem).within(step_counting) ? 1.0 / 400 : 1.0 / 250;
  return std::max(1.0, per_cell * problem.size.cells() * problem.legs());
}
double wall_cost(const Problem& problem) {
  const bool has_fields = problem.kind() != Kind::box && traits_of(problem).within(field_traits);
  return has_fields ? 1 + flood_cost(problem) / 6 : flood_cost(problem);
}
double barrier_cost(const Problem& problem) {
  return 1.5 + flood_cost(problem) / (make_flood_scorer(problem) ? 10 : 1);
}

std::optional<Method> corridor_method(const Problem& problem) {
  if (snake_obstacle(problem).empty())
    return Method{.name = "snakes", .config = Config("sweep"), .cost = 0.08, .problem = problem};
  if (is_corridor_map(problem))
    return Method{.name = "corridors", .config = Config("grow"), .cost = 0.5, .problem = problem};
  return std::nullopt;
}

Method barrier_method(const std::string& name, const Problem& problem) {
  return {.name = name,
          .config = tuned("race", {"moves=barriers"}),
          .cost = barrier_cost(problem),
          .problem = problem};
}

Method polish_method(const std::string& name, const Problem& problem, const char* moves, double cost) {
  return {.name = name,
          .config = tuned("anneal", {moves, "hot=0.3", "cold=0.03", "polish=0", "cycle=10"}),
          .role = Method::Role::polish,
          .share = method_limits.polish_share,
          .cost = cost,
          .problem = problem};
}

bool has_few_towers(const Problem& problem) {
  std::size_t smallest = problem.size.cells();
  for (const TowerKind& kind : problem.entries) smallest = std::min(smallest, kind.shapes.front().size());
  return problem.wall_budget && static_cast<double>(smallest) * *problem.wall_budget <
                                    method_limits.ample_tower_share * problem.count(Terrain::open);
}

/// A few towers need a good plan, which takes many tries. A full map gains more from long cooling.
void add_tower_methods(const Problem& problem, std::vector<Method>& methods) {
  const Config config = has_few_towers(problem)
                            ? tuned("race", {"hot=0.75", "warm=0.55", "cold=0.28", "cycle=120"})
                            : tuned("anneal", {"hot=0.95", "cold=0.22", "cycle=450"});
  methods.push_back({.name = "towers", .config = config, .cost = wall_cost(problem), .problem = problem});
}

/// Barriers are drafted on a copy of the problem that is much quicker to score, if there is one.
std::optional<Method> barrier_draft(const Problem& problem, const Problem& plain) {
  const int side = std::max(problem.size.width, problem.size.height);
  std::optional<Method> draft;
  if (traits_of(problem).has(Trait::board)) return draft;
  if (side <= CheckerBoard::largest_side) {
    // Tight corridors leave little room for a diagonal that needs both sides.
    if (problem.moves == Moves::eight_without_corner_cutting && make_flood_scorer(plain))
      draft = barrier_method("plain barriers", plain);
  } else if (problem.size.cells() * problem.legs() >= method_limits.least_flood_for_coarse &&
             sides_needed(problem.moves) > 0 && !problem.pathery && traits_of(problem).has(Trait::budget)) {
    const int scale = (side - 1) / method_limits.coarse_side + 1;
    if (const std::optional<Problem> coarse = coarse_problem(plain, scale)) {
      draft = barrier_method("coarse barriers", *coarse);
      draft->scale = scale;
    }
  }
  return draft;
}

void add_barrier_methods(const Problem& problem, const Problem& plain, std::vector<Method>& methods) {
  if (std::optional<Method> draft = barrier_draft(problem, plain)) {
    draft->is_relaxed = true;
    draft->bound_holds = false;
    methods.push_back(*draft);
    methods.push_back(polish_method("barrier polish", problem, "moves=barriers", barrier_cost(problem)));
    if (draft->scale > 1) methods.back().share = method_limits.enlarged_polish_share;
  }
  methods.push_back(barrier_method("barriers", problem));
}

void add_wall_methods(const Problem& problem, std::vector<Method>& methods) {
  const Traits traits = traits_of(problem);
  const int open = problem.count(Terrain::open);
  const int walls = std::min(problem.wall_budget.value_or(open), open);
  const Problem plain = with_plain_steps(problem);
  if (walls >= method_limits.least_share_for_corridors * open && sides_needed(problem.moves) > 0) {
    Problem unlimited = plain;
    unlimited.wall_budget.reset();
    if (std::optional<Method> method = corridor_method(unlimited)) {
      method->is_relaxed = true;
      method->share = walls >= method_limits.ample_share * open ? 4 : 1;
      method->bound_holds = traits.within({Trait::budget, Trait::route, Trait::free_start});
      methods.push_back(*method);
    }
  }
  if (traits.within(coil_traits) && traits.has(Trait::corner_cutting))
    methods.push_back(
        {.name = "coil", .config = Config("coil"), .share = 0.2, .cost = 0.2, .problem = problem});
  if (walls >= method_limits.fewest_walls_for_barriers ||
      (walls > 2 && open >= method_limits.fewest_cells_for_any_barriers)) {
    add_barrier_methods(problem, plain, methods);
  }
  methods.push_back({.name = "walls",
                     .config = Config(traits.has(Trait::budget) ? "evolve" : "anneal"),
                     .cost = wall_cost(problem),
                     .problem = problem});
}

}  // namespace

std::vector<Method> methods_for(const Problem& problem) {
  if (const std::optional<Method> method = corridor_method(problem)) return {*method};
  std::vector<Method> methods;
  (problem.has_plain_walls() && problem.sales == 0 ? add_wall_methods : add_tower_methods)(problem, methods);
  if (methods.size() > 1 || !problem.has_plain_walls())
    methods.push_back(polish_method("polish", problem, "moves=auto", wall_cost(problem)));
  if (budget_proof_in_reach(problem))
    methods.push_back(
        {.name = "proof", .config = Config("branch"), .role = Method::Role::proof, .problem = problem});
  return methods;
}

std::string strongest_strategy(const Problem& problem) {
  if (problem.border_entrance)
    return strongest_strategy(behind_entrance(problem, possible_entrances(problem).front()));
  const std::vector<Method> methods = methods_for(problem);
  return methods.size() == 1 ? methods.front().config.strategy() : "mix";
}

}  // namespace longmaze
