#include "core/model/traits.hpp"

#include <algorithm>

namespace longmaze {
namespace {

struct TraitFinding {
  Trait trait;
  const char* words;
  bool holds;
};

std::vector<TraitFinding> findings(const Problem& problem) {
  const auto any_lane = [&](auto test) { return std::ranges::any_of(problem.lanes, test); };
  const auto is_wide = [](const Stop& stop) { return stop.cells.size() > 1; };
  CellFlags visited(problem.size.cells());
  for (const Lane& lane : problem.lanes) {
    for (const Cell cell : lane.starts) visited[cell] = 1;
    for (const Stop& stop : lane.stops) {
      for (const Cell cell : stop.cells) visited[cell] = 1;
    }
  }
  const bool is_route = problem.kind() != Kind::box;
  return {
      {Trait::pathery, "Pathery's rules", problem.pathery.has_value()},
      {Trait::board, "--grid hex", problem.grid == Grid::hex},
      {Trait::board, "--grid graph", problem.grid == Grid::graph},
      {Trait::board, "--grid thin", problem.grid == Grid::thin},
      {Trait::board, "--wrap", problem.wrap.any()},
      {Trait::thin_walls, "--grid thin", problem.grid == Grid::thin},
      {Trait::edge_costs, "costs on edges",
       std::ranges::any_of(problem.network.edges, [](const GraphEdge& edge) { return edge.cost != 1; })},
      {Trait::armed, "towers that shoot or slow", problem.is_armed()},
      {Trait::sales, "--sell", problem.sales > 0},
      {Trait::any_order, "stops in any order", any_lane([](const Lane& lane) {
         return std::ranges::any_of(lane.stops, [](const Stop& stop) { return stop.group > 0; });
       })},
      {Trait::corner_cutting, "8 moves", sides_needed(problem.moves) < 2},
      {Trait::diagonals, "8 moves", problem.moves != Moves::four},
      {Trait::budget, "a wall budget", problem.budget_binds()},
      {Trait::waypoints, "waypoints", any_lane([](const Lane& lane) { return lane.stops.size() > 1; })},
      {Trait::wide_waypoints, "a waypoint of several cells",
       is_route && any_lane([&](const Lane& lane) {
         return std::any_of(lane.stops.begin(), lane.stops.end() - 1, is_wide);
       })},
      {Trait::several_starts, "several starts",
       any_lane([](const Lane& lane) { return lane.starts.size() > 1; })},
      {Trait::several_goals, "several goals",
       is_route && any_lane([&](const Lane& lane) { return is_wide(lane.stops.back()); })},
      {Trait::lanes, "several lanes", !problem.pathery && problem.lanes.size() > 1},
      {Trait::floor, "unbuildable floor", problem.count(Terrain::floor) > std::ranges::count(visited, 1)},
      {Trait::teleports, "teleports", !problem.tiles.teleports.empty()},
      {Trait::ice, "ice", !problem.tiles.ice.empty()},
      {Trait::lane_rocks, "rocks for one walker",
       any_lane([](const Lane& lane) { return !lane.rocks.empty(); })},
      {Trait::shortest_lane, "--combine min", problem.combine == Combine::min && problem.lanes.size() > 1},
      {Trait::towers, problem.gold ? "--gold" : "--tower", !problem.has_plain_walls()},
      {Trait::diagonal_cost, "--diagonal-cost", problem.diagonal_cost != 1},
      {Trait::ground_costs, "--cost", !problem.ground_costs.empty()},
      {Trait::fire, "--fire", problem.has_fire()},
      {Trait::entrance, "--entrance", problem.border_entrance},
      {Trait::route, "a goal", is_route},
      {Trait::free_start, "a free start", problem.has_free_start()},
  };
}

}  // namespace

Traits traits_of(const Problem& problem) {
  Traits traits;
  for (const TraitFinding& finding : findings(problem)) {
    if (finding.holds) traits = traits.with({finding.trait});
  }
  return traits;
}

std::string obstacle(const Problem& problem, Traits allowed) {
  for (const TraitFinding& finding : findings(problem)) {
    if (finding.holds && !allowed.has(finding.trait)) return finding.words;
  }
  return {};
}

}  // namespace longmaze
