#include "core/model/maze.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/quantities.hpp"

namespace longmaze {

int Layout::wall_count() const { return static_cast<int>(std::ranges::count(walls, 1)); }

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
    layout.start = drawing.problem.starts.empty() ? drawing.layout.start : drawing.problem.starts.front();
  }
  return layout;
}

}  // namespace longmaze
