#include "search/strategies/methods.hpp"

#include <cmath>

#include "core/score/solvable.hpp"
#include "search/cuts/scope.hpp"
#include "search/local/landscape.hpp"
#include "search/strategies/drafter.hpp"
#include "search/strategies/entrance.hpp"
#include "search/strategies/shares.hpp"
#include "search/sweep/snake.hpp"

namespace longmaze {
namespace {

using Role = Method::Role;

/// There a cycle that melts the whole layout takes many seconds.
bool is_large(const Problem& problem) { return problem.size.cells() > 5000; }

bool is_snake(const Problem& problem) { return snake_obstacle(problem).empty(); }
bool has_corridors(const Problem& problem) { return is_corridor_map(problem) && !is_about_one_path(problem); }
bool has_corridors_to_melt(const Problem& problem) { return has_corridors(problem) && !is_large(problem); }
/// Tours fill a small board by themselves.
bool has_corridors_to_squeeze(const Problem& problem) {
  return has_corridors(problem) && (!traits_of(problem).has(Trait::any_order) || is_large(problem));
}
/// Exact windows then have room to work, and nothing else comes near.
bool has_square_corridors(const Problem& problem) {
  return is_corridor_map(problem) && 3 * problem.count(Terrain::floor) < problem.count(Terrain::open) &&
         has_plain_corridors(problem) && !traits_of(problem).has(Trait::shortest_lane) &&
         !defies_trees(problem);
}
bool is_about_board_path(const Problem& problem) {
  return is_about_one_path(problem) && problem.grid != Grid::graph;
}
/// Where degrees differ, which hubs a path takes is settled at a greater heat.
bool is_about_graph_path(const Problem& problem) {
  return is_about_one_path(problem) && problem.grid == Grid::graph;
}
bool has_walls(const Problem& problem) { return !traits_of(problem).has_any({Trait::towers, Trait::sales}); }
bool has_budget_of(const Problem& problem, int least, int most) {
  return has_walls(problem) && problem.budget_binds() && *problem.wall_budget >= least &&
         *problem.wall_budget <= most;
}
bool has_few_walls(const Problem& problem) {
  return has_budget_of(problem, 0, takes_drafts(problem) ? 40 : 80);
}

/// On a larger board even a few walls are best spent in one line.
bool has_barriers(const Problem& problem) {
  const int open = problem.count(Terrain::open);
  const int walls = std::min(problem.wall_budget.value_or(open), open);
  return takes_barriers(problem) && (walls >= 30 || (walls > 2 && open >= 600)) &&
         (problem.budget_binds() ||
          traits_of(problem).has_any({Trait::fire, Trait::shortest_lane, Trait::ground_costs}));
}

/// In rough seconds: one cycle that melts the barriers and cools them. Under fire they gather round the guns.
double melting_time(const Problem& problem) {
  return (problem.guns.empty() ? 175e-6 : 20e-6) * most_towers(problem) * barrier_cost(problem).evaluation;
}
bool has_barriers_to_melt(const Problem& problem) {
  return has_barriers(problem) && (melting_time(problem) < 1 || !problem.budget_binds());
}
/// One leg has no trunk to begin with. Its plan shows within a short run, and the best is seldom drawn.
bool has_barriers_to_sketch(const Problem& problem) {
  return has_barriers_to_melt(problem) && problem.legs() == 1 && problem.guns.empty() &&
         !takes_drafts(problem);
}
bool has_barriers_to_breed(const Problem& problem) {
  return has_barriers_to_melt(problem) && !has_barriers_to_sketch(problem);
}
/// One leg has the coil for a quick start.
bool has_many_barriers(const Problem& problem) {
  return has_barriers(problem) && problem.budget_binds() &&
         melting_time(problem) > (problem.legs() > 1 ? 0.13 : 0.5);
}

bool has_many_walls(const Problem& problem) {
  return takes_drafts(problem) ? has_budget_of(problem, 12, INT32_MAX)
                               : has_budget_of(problem, 40, INT32_MAX) &&
                                     (!has_barriers(problem) || has_barriers_to_melt(problem));
}

/// Unless the walker must keep to the path, other moves find what lies beside it.
bool has_free_walls(const Problem& problem) {
  return has_walls(problem) && !problem.budget_binds() && !is_corridor_map(problem) &&
         !traits_of(problem).within({Trait::free_start, Trait::board});
}

/// Free towers of several cells come to cover about half of a map.
bool has_few_towers(const Problem& problem) {
  return !has_walls(problem) && most_towers(problem) < 0.45 * most_towers(without_limits(problem));
}
/// Whether a cycle that melts them takes over three seconds.
bool has_slow_towers(const Problem& problem) {
  const Cost cost = wall_cost(problem);
  return !has_walls(problem) && 200e-6 * problem.count(Terrain::open) * (cost.evaluation + cost.move / 5) > 3;
}
bool has_guns_to_place(const Problem& problem) { return problem.is_armed(); }
bool has_many_towers(const Problem& problem) { return !has_walls(problem) && !has_few_towers(problem); }
bool has_many_towers_to_melt(const Problem& problem) {
  return has_many_towers(problem) && !has_slow_towers(problem);
}

bool takes_coil(const Problem& problem) {
  return traits_of(problem).within(coil_traits) && problem.grid != Grid::graph;
}
bool can_be_coiled(const Problem& problem) { return takes_coil(problem) && !has_many_towers(problem); }
bool can_be_coiled_with_towers(const Problem& problem) {
  return takes_coil(problem) && has_many_towers(problem);
}
bool is_anything(const Problem& /*problem*/) { return true; }

std::int64_t no_trial(const Problem& /*problem*/) { return 0; }
std::int64_t endless_trial(const Problem& /*problem*/) { return endless; }
/// On open ground with several legs, the best plans are drawn in barriers, and come late.
std::int64_t trial_of_barriers(const Problem& problem) {
  const bool has_plans =
      problem.legs() > 1 && takes_drafts(problem) && *problem.wall_budget > 3 * problem.count(Terrain::rock);
  return has_plans || (!problem.guns.empty() && !is_corridor_map(problem)) ? endless : 0;
}
/// Enough for the first two.
std::int64_t trial_for_drafts(const Problem& problem) {
  const double open = problem.count(Terrain::open);
  return takes_drafts(problem) ? std::llround(open * std::sqrt(open) / 120) : 0;
}

/// A sweep has nothing to show before its first lap is through.
std::int64_t trial_for_a_lap(const Problem& problem) { return problem.size.cells() / 20; }

struct MethodRow {
  const char* name;
  bool (*applies)(const Problem&);
  Cost (*cost)(const Problem&);
  const char* strategy;
  std::initializer_list<const char*> settings;
  Role role = Role::search;
  double share = 1;
  bool is_enough = false;
  std::int64_t (*trial_turns)(const Problem&) = no_trial;
};

const std::array<MethodRow, 23> method_table = {{
    {"snakes", is_snake, sweep_cost, "sweep", {}, Role::search, 1, true, trial_for_a_lap},
    {"square corridors", has_square_corridors, polish_cost, "grow", {}, Role::search, 1, true},
    {"coil", can_be_coiled, coil_cost, "coil", {}, Role::search, 0.15},
    {"tower coil", can_be_coiled_with_towers, local_cost, "coil", {}, Role::search, 1, false, endless_trial},
    {"path", is_about_board_path, local_cost, "anneal", {"hot=2.2", "cold=0.5", "cycle=200", "growth=1.5"}},
    {"hot path", is_about_graph_path, local_cost, "anneal", {"hot=4", "cold=1.1", "cycle=300", "growth=1.7"}},
    {"hot paths", is_about_graph_path, local_cost, "race", {"hot=4", "warm=2.7", "cold=1.1", "cycle=150"}},
    {"corridors", has_corridors_to_squeeze, tree_cost, "grow", {}},
    {"trees",
     has_corridors_to_melt,
     tree_cost,
     "race",
     {"moves=trees", "hot=3.5", "warm=0.7", "cold=0.3", "cycle=300", "field=2", "growth=1.8"}},
    {"barriers",
     has_barriers_to_breed,
     barrier_cost,
     "race",
     {"moves=barriers", "drafting=55", "tries=5", "thinning=0.8", "grafting=0.2", "field=2", "cycle=38",
      "growth=1.8", "hot=0.55", "warm=0.48", "cold=0.04"},
     Role::search,
     1,
     false,
     trial_of_barriers},
    {"sketches",
     has_barriers_to_sketch,
     barrier_cost,
     "race",
     {"moves=barriers", "cycle=5", "field=5", "growth=3.5", "hot=0.6", "warm=0.6", "cold=0.05"}},
    {"quick barriers",
     has_many_barriers,
     barrier_cost,
     "race",
     {"moves=barriers", "cycle=0.4", "field=2", "growth=6", "hot=0.1", "warm=0.33", "ramp=3", "cold=0.05"},
     Role::search,
     0.4},
    {"few walls", has_few_walls, wall_cost, "evolve", {}},
    {"many walls",
     has_many_walls,
     wall_cost,
     "race",
     {"drafting=70", "thinning=0.6", "grafting=0.8", "detours=80", "field=2", "growth=1.5", "hot=0.6",
      "warm=0.6", "cold=0.1"},
     Role::search,
     1,
     false,
     trial_for_drafts},
    {"free walls", has_free_walls, wall_cost, "anneal", {"moves=flips"}},
    {"few towers", has_few_towers, wall_cost, "race", {"hot=0.75", "warm=0.55", "cold=0.28", "cycle=120"}},
    {"quick towers",
     has_slow_towers,
     wall_cost,
     "race",
     {"cycle=8", "field=2", "growth=5", "hot=0.2", "warm=0.5", "ramp=2", "cold=0.14"}},
    {"guns",
     has_guns_to_place,
     wall_cost,
     "race",
     {"hot=0.28", "warm=0.26", "cold=0.08"},
     Role::search,
     1,
     false,
     endless_trial},
    {"many towers", has_many_towers_to_melt, wall_cost, "anneal", {"hot=0.95", "cold=0.22", "cycle=450"}},
    {"polish", is_anything, polish_cost, "anneal", {"polish=0", "hot=0.3", "cold=0.03"}, Role::polish},
    {"warm polish", is_anything, polish_cost, "anneal", {"polish=0", "hot=0.7", "cold=0.25"}, Role::polish},
    {"barrier polish",
     has_barriers,
     barrier_cost,
     "anneal",
     {"moves=barriers", "polish=0", "hot=0.3", "cold=0.03"},
     Role::polish},
    {"proof", budget_proof_in_reach, proof_cost, "branch", {}, Role::proof},
}};

}  // namespace

std::vector<Method> methods_for(const Problem& problem) {
  std::vector<Method> methods;
  for (const MethodRow& row : method_table) {
    if (!row.applies(problem)) continue;
    methods.push_back({row.name, tuned(row.strategy, row.settings), row.role, row.share, row.cost(problem),
                       row.trial_turns(problem), static_cast<int>(&row - method_table.data())});
    if (row.is_enough) break;
  }
  return methods;
}

Method method_for(const Copy& copy) {
  const std::vector<Method> inner = methods_for(copy.problem);
  const std::int64_t trial_turns = inner.size() == 1 ? inner.front().trial_turns : copy.trial_turns;
  return {copy.name, Config("mix"), Role::search, copy.share, {}, trial_turns};
}

std::string strongest_strategy(const Problem& problem) {
  if (problem.border_entrance)
    return strongest_strategy(behind_entrance(problem, possible_entrances(problem).front()));
  const std::vector<Method> methods = methods_for(problem);
  return methods.size() == 1 ? methods.front().config.strategy() : "mix";
}

}  // namespace longmaze
