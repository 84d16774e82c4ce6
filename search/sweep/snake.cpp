#include "search/sweep/snake.hpp"

#include <algorithm>

#include "core/score/reference.hpp"

namespace longmaze {

SnakeBoard::SnakeBoard(const Problem& problem) : size(problem.size), needs(size.cells(), Need::any) {
  for (Cell cell = 0; cell < size.cells(); ++cell) {
    if (problem.takes_wall(cell)) continue;
    needs[cell] = problem.is_rock(cell) ? Need::wall : Need::end;
    if (needs[cell] == Need::end) fixed_ends.push_back(cell);
  }
}

std::string snake_obstacle(const Problem& problem) {
  // Without corner cutting a snake allows no diagonal step.
  return obstacle(problem, {Trait::route, Trait::free_start, Trait::diagonals});
}

CellFlags snake_in(const Problem& problem, const Layout& layout) {
  Problem by_sides = problem;
  by_sides.moves = Moves::four;
  CellFlags snake(problem.size.cells());
  for (const Cell cell : judge(by_sides, layout).path()) snake[cell] = 1;
  return snake;
}

Scored scored_snake(const Problem& problem, const CellFlags& snake) {
  Scored scored = {std::ranges::count(snake, 1) - 1, walls_around(problem, snake)};
  for (Cell cell = 0; problem.has_free_start() && !scored.layout.start; ++cell) {
    if (!snake[cell] || (!problem.takes_wall(cell) && scored.score > 0)) continue;
    int neighbours = 0;
    for_each_neighbour(problem.size, cell, Moves::four, [&](Cell next) { neighbours += snake[next]; });
    if (neighbours < 2) scored.layout.start = cell;
  }
  return scored;
}

}  // namespace longmaze
