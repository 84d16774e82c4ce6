// Copies of other boards on the flat square grid, for which there are accelerators.
#include <algorithm>

#include "core/model/traits.hpp"
#include "search/copies/copy.hpp"

namespace longmaze {
namespace {

/// Of the rows or the columns, the one that is walled with the fewest walls. None if each has floor.
std::optional<Cells> cheapest_seam(const Problem& problem, bool is_row) {
  const Size size = problem.size;
  std::optional<Cells> cheapest;
  for (const int line : {(is_row ? size.height : size.width) - 1, 0}) {
    Cells cells;
    for (int along = 0; along < (is_row ? size.width : size.height); ++along)
      cells.push_back(is_row ? size.cell(line, along) : size.cell(along, line));
    std::erase_if(cells, [&](Cell cell) { return problem.is_rock(cell); });
    if (std::ranges::all_of(cells, [&](Cell cell) { return problem.takes_wall(cell); }) &&
        (!cheapest || cells.size() < cheapest->size()))
      cheapest = cells;
  }
  return cheapest;
}

Copies with_walled_seams(const Problem& problem) {
  Copy copy = {"walled seams", problem};
  Problem& flat = copy.problem;
  flat.wrap = {};
  Cells walls;
  for (const bool is_row : {false, true}) {
    if (!(is_row ? problem.wrap.y : problem.wrap.x)) continue;
    const std::optional<Cells> seam = cheapest_seam(flat, is_row);
    if (!seam) return {};
    for (const Cell cell : *seam) flat.terrain[walls.emplace_back(cell)] = Terrain::rock;
  }
  if (flat.wall_budget) *flat.wall_budget -= static_cast<int>(walls.size());
  if (flat.wall_budget.value_or(1) <= 0) return {};
  copy.carry_back = [walls](const Problem&, Maze found) {
    for (const Cell cell : walls) found.layout.walls[cell] = 1;
    return found.layout;
  };
  return has_a_way(flat) ? Copies{copy} : Copies();
}

/// The lines become cells, so each step becomes two. That brings the tree of corridors to several legs.
Copies as_doubled_grid(const Problem& problem) {
  Copy copy = {"doubled grid", problem,
               [](const Problem&, const Maze& found) { return Layout{found.layout.walls}; }};
  copy.problem.grid = Grid::square;
  return problem.legs() > 1 && !problem.wrap.any() ? Copies{copy} : Copies();
}

/// A king has all of a hex cell's steps, so a barrier that stops him stops them.
Copies with_eight_moves(const Problem& problem) {
  Copy copy = {"eight moves", problem};
  copy.problem.grid = Grid::square;
  copy.problem.moves = Moves::eight;
  return problem.budget_binds() ? Copies{copy} : Copies();
}

}  // namespace

Copies on_flat_squares(const Problem& problem) {
  if (!problem.has_plain_walls()) return {};
  if (problem.grid == Grid::thin) return as_doubled_grid(problem);
  if (problem.wrap.any()) return with_walled_seams(problem);
  return problem.grid == Grid::hex ? with_eight_moves(problem) : Copies();
}

}  // namespace longmaze
