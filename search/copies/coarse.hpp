// A large map in small, on which a plan of barriers is much quicker to find. Each of its cells stands for a
// square of `scale` x `scale` real ones.
#pragma once

#include "core/model/maze.hpp"

namespace longmaze {

/// The board cut into so many squares of that size, the last of which take in or fall short of what is left.
/// Walls are plain and free. With `is_strict`, a square takes a wall only if all its cells do, and if no
/// rock could then close a corridor. None if the start and the goal fall into one square, or if no way is
/// left.
std::optional<Problem> in_squares(const Problem& problem, Size squares, Size square, bool is_strict);

/// By how many cells that row of squares lies to the right. On hex cells, squares of an even height are laid
/// like bricks, so that they touch as hex cells do.
inline int indent_of(const Problem& problem, Size square, int row) {
  return problem.grid == Grid::hex && square.height % 2 == 0 ? row % 2 : 0;
}

/// For 4 moves and steps that score 1.
std::optional<Problem> coarse_problem(const Problem& problem, int scale);

/// Draws a coarse layout's barriers on the real map, one cell thick. Rocks that were too small to show may
/// block the result, and it may pass the budget.
Layout enlarged(const Problem& problem, int scale, const Maze& coarse);

}  // namespace longmaze
