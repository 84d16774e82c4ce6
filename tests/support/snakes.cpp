#include "tests/support/snakes.hpp"

#include <algorithm>
#include <vector>

namespace longmaze {
namespace {

void grow_snakes(const Problem& problem, std::vector<Cell>& snake, Optimum& best) {
  Cells marks = problem.starts();
  marks.insert(marks.end(), problem.goals().begin(), problem.goals().end());
  const bool ends_fit =
      std::ranges::all_of(marks, [&](Cell mark) { return mark == snake.front() || mark == snake.back(); });
  const int score = static_cast<int>(snake.size()) - 1;
  if (ends_fit && snake.front() <= snake.back() && score >= best.score)
    best = {score, score > best.score ? 1 : best.count + 1};

  for_each_neighbour(problem.size, snake.back(), Moves::four, [&](Cell next) {
    std::ptrdiff_t contacts = 2 * std::ranges::count(snake, next);
    for_each_neighbour(problem.size, next, Moves::four,
                       [&](Cell side) { contacts += std::ranges::count(snake, side); });
    if (problem.is_rock(next) || contacts != 1) return;
    snake.push_back(next);
    grow_snakes(problem, snake, best);
    snake.pop_back();
  });
}

}  // namespace

Optimum brute_force_snakes(const Problem& problem) {
  Optimum best;
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    std::vector<Cell> snake = {cell};
    if (!problem.is_rock(cell)) grow_snakes(problem, snake, best);
  }
  return best;
}

}  // namespace longmaze
