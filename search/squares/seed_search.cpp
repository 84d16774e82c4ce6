#include "search/squares/seed_search.hpp"

#include "search/squares/growth.hpp"
#include "search/sweep/stripes.hpp"

namespace longmaze {

std::optional<Seed> find_seed(Size size, int score, const std::function<bool()>& goes_on) {
  constexpr int patterns = 72;
  const SnakeBoard board(empty_box(size));
  std::optional<Seed> second_best;
  for (int pattern = 0; pattern < patterns && goes_on(); ++pattern) {
    const std::unique_ptr<Job> stripes = make_stripes(
        board, pattern, {.width = 1000, .memory = 1 << 28, .seed = static_cast<unsigned>(pattern)});
    while (stripes->step()) {
    }
    const Seed snake = {size, stripes->snake()};
    if (snake.score() != score) continue;
    if (std::optional<Seed> seed = with_growth(snake, Growth::apart)) return seed;
    if (!second_best && size.width == size.height) second_best = with_growth(snake, Growth::together);
  }
  return second_best;
}

}  // namespace longmaze
