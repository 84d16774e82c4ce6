#include "search/cuts/scope.hpp"

#include <algorithm>

#include "core/model/towers.hpp"
#include "core/model/traits.hpp"
#include "core/score/reference.hpp"
#include "core/support/error.hpp"
#include "search/cuts/ends.hpp"

namespace longmaze {
namespace {

constexpr Traits for_plane_floods = {Trait::budget,     Trait::route,          Trait::free_start,
                                     Trait::pathery,    Trait::waypoints,      Trait::lanes,
                                     Trait::floor,      Trait::several_starts, Trait::several_goals,
                                     Trait::lane_rocks, Trait::towers};

constexpr Traits for_route_search = for_plane_floods.with(
    {Trait::diagonals, Trait::corner_cutting, Trait::diagonal_cost, Trait::ground_costs, Trait::ice,
     Trait::shortest_lane, Trait::board, Trait::thin_walls, Trait::edge_costs});

constexpr Traits for_replay =
    for_route_search.with({Trait::teleports, Trait::wide_waypoints, Trait::fire, Trait::any_order});

}  // namespace

bool is_proven_by_paths(const Problem& problem) {
  const bool needs_no_sides = problem.moves == Moves::four || problem.moves == Moves::eight;
  return needs_no_sides && problem.size.cells() <= most_path_proof_cells &&
         traits_of(problem).within(
             {Trait::route, Trait::free_start, Trait::board, Trait::diagonals, Trait::corner_cutting});
}

std::string budget_obstacle(const Problem& problem) {
  if (is_proven_by_paths(problem)) return {};
  if (problem.kind() != Kind::box && problem.has_free_start()) return "a goal but no start";
  if (std::string rule = obstacle(problem, problem.kind() == Kind::box ? for_route_search : for_replay);
      !rule.empty())
    return rule;
  if (problem.size.cells() > most_proof_cells) return fmt::format("more than {} cells", most_proof_cells);
  if (most_towers(problem) > most_proof_towers)
    return fmt::format("room and budget for more than {} {}s", most_proof_towers, problem.tower_noun());
  return {};
}

void require_budget_scope(const Problem& problem) {
  if (const std::string reason = budget_obstacle(problem); !reason.empty())
    throw InputError("there is no method of proof for a problem with {}; use 'search'", reason);
}

bool walls_only_lengthen(const Problem& problem) { return traits_of(problem).within(for_route_search); }

std::optional<PlaneGeometry> planes_for_proof(const Problem& problem) {
  if (!traits_of(problem).within(for_plane_floods)) return std::nullopt;
  std::optional<PlaneGeometry> geometry = PlaneGeometry::fit(problem.size);
  return geometry && geometry->planes() <= most_proof_planes ? geometry : std::nullopt;
}

// Were a route's n cells the same at each node, there would be n^k / k! nodes for k walls. The factors are
// fitted to Pathery maps and boxes.
bool budget_proof_in_reach(const Problem& problem) {
  constexpr double evaluations_in_reach = 4e7;
  if (!budget_obstacle(problem).empty()) return false;
  if (is_proven_by_paths(problem)) return problem.count(Terrain::open) <= 64;
  const bool is_box = problem.kind() == Kind::box;
  const double route =
      is_box ? 0 : 0.6 * static_cast<double>(judge(problem, no_walls(problem)).path().size());
  double placements = 0;
  const TowerCatalogue catalogue(problem);
  for (const Piece& piece : catalogue.pieces()) placements += static_cast<double>(piece.shape.size());
  const double least_growth = walls_only_lengthen(problem) ? 5 : 10;
  double work = is_box ? static_cast<double>(Ends(problem).count()) / 8 : 1;
  if (!planes_for_proof(problem)) work *= 1 + problem.size.cells() / 32.0;
  const int towers = most_towers(problem);
  for (int built = 1; built <= towers && work <= evaluations_in_reach; ++built)
    work *= std::max(placements / 2, 1.0) * std::max(route / built, least_growth);
  return work <= evaluations_in_reach;
}

}  // namespace longmaze
