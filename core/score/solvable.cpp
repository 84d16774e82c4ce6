#include "core/score/solvable.hpp"

#include <algorithm>

#include "core/score/reference.hpp"
#include "core/support/error.hpp"

namespace longmaze {
namespace {

/// Walls can lead a walker past a teleport, or onto one. They cannot supply a missing tile.
bool walls_may_open_a_way(const Problem& problem) {
  if (problem.wall_budget == 0 || problem.starts().empty()) return false;
  return std::ranges::none_of(problem.lanes.front().stops,
                              [](const Stop& stop) { return stop.cells.empty(); }) &&
         std::ranges::any_of(problem.tiles.teleports,
                             [](const Teleport& each) { return !each.entrances.empty(); });
}

void require_closable_edge(const Problem& problem) {
  const Cells entrances = possible_entrances(problem);
  if (entrances.empty())
    throw InputError("--entrance border: no cell of the edge can be the only open one there");
  int walls = 0;
  for (Cell cell = 0; cell < problem.size.cells(); ++cell)
    walls += problem.is_on_edge(cell) && problem.takes_wall(cell) && cell != entrances.front();

  if (problem.wall_budget && *problem.wall_budget < walls)
    throw InputError("--entrance border: closing the edge takes {} walls, but the budget is {}", walls,
                     *problem.wall_budget);
}

}  // namespace

Cells possible_entrances(const Problem& problem) {
  Cells open;
  Cells floor;
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (problem.is_on_edge(cell) && !problem.is_rock(cell))
      (problem.takes_wall(cell) ? open : floor).push_back(cell);
  }
  if (floor.size() > 1 || (!problem.has_free_start() && floor != problem.starts())) return {};
  return floor.empty() ? open : floor;
}

void require_solvable(const Problem& problem) {
  if (problem.count(Terrain::rock) == problem.size.cells())
    throw InputError("the map is all rock; open some cells");
  if (problem.border_entrance) require_closable_edge(problem);
  if (problem.kind() == Kind::box || walls_may_open_a_way(problem)) return;
  Problem plain = problem;  // costs open no way, and take longer to walk
  plain.diagonal_cost = 1;
  plain.ground_costs.clear();
  plain.guns.clear();
  Layout bare = no_walls(plain);
  if (problem.sales > 0) {  // which may open a way
    plain.sales = static_cast<int>(problem.kept_towers.size());
    for (int index = 0; index < plain.sales; ++index) bare.sold.push_back(index);
  }
  const Verdict verdict = judge(plain, bare);
  if (!verdict.score)
    throw InputError("even without walls the map is {}; remove a rock or mend the map", verdict.failure);
}

}  // namespace longmaze
