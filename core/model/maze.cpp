#include "core/model/maze.hpp"

#include <algorithm>

#include "core/model/towers.hpp"
#include "core/support/error.hpp"

namespace longmaze {

int Layout::wall_count() const { return static_cast<int>(std::ranges::count(walls, 1)); }

void Layout::build(const Tower& tower) {
  for (const Cell cell : tower) walls[cell] = 1;
  towers.insert(std::ranges::lower_bound(towers, tower), tower);
}

void Layout::demolish(const Tower& tower) {
  for (const Cell cell : tower) walls[cell] = 0;
  if (!towers.empty()) towers.erase(std::ranges::lower_bound(towers, tower));
}

std::vector<Tower> towers_of(const Layout& layout) {
  if (!layout.towers.empty()) return layout.towers;
  std::vector<Tower> towers;
  for (Cell cell = 0; cell < std::ssize(layout.walls); ++cell) {
    if (layout.walls[cell]) towers.push_back({cell});
  }
  return towers;
}

Layout no_walls(const Problem& problem) { return {.walls = CellFlags(problem.size.cells())}; }

CellFlags open_cells(const Problem& problem, const Layout& layout) {
  CellFlags open(problem.size.cells());
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    open[cell] = !problem.is_rock(cell) && !layout.walls[cell];
  }
  return open;
}

Layout walls_around(const Problem& problem, const CellFlags& open) {
  Layout layout = no_walls(problem);
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    layout.walls[cell] = problem.takes_wall(cell) && !open[cell];
  }
  return layout;
}

Layout as_layout_of(const Problem& problem, const Maze& drawing) {
  if (drawing.problem.size != problem.size) {
    throw InputError("the layout is {}, but the problem is {}", format_size(drawing.problem.size),
                     format_size(problem.size));
  }
  Layout layout = no_walls(problem);
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    const bool solid = drawing.problem.is_rock(cell) || drawing.layout.walls[cell];
    layout.walls[cell] = solid && !problem.is_rock(cell);
  }
  if (problem.has_free_start()) {
    layout.start = drawing.problem.starts().empty() ? drawing.layout.start : drawing.problem.starts().front();
  }
  layout.towers = drawing.layout.towers;
  split_into_towers(problem, layout);
  return layout;
}

}  // namespace longmaze
