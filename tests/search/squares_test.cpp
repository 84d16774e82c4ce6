#include <gtest/gtest.h>

#include "core/score/reference.hpp"
#include "core/support/random.hpp"
#include "search/exact/border_period.hpp"
#include "search/squares/growth.hpp"
#include "search/squares/seed_search.hpp"
#include "search/squares/theorem.hpp"
#include "search/sweep/snake.hpp"

namespace longmaze {
namespace {

std::optional<Score> reference_score(const Seed& seed) {
  const Problem box = empty_box(seed.size);
  return judge(box, scored_snake(box, seed.open).layout).score;
}

TEST(Squares, EachSizeGetsALayoutWithTheFormulasScore) {
  constexpr std::array constants = {36, 32, 30, 36, 35, 33};
  for (int side = first_theorem_square; side <= 70; ++side) {
    const std::optional<Seed> layout = grow_stored_seed({side, side});
    ASSERT_TRUE(layout) << side;
    EXPECT_EQ(reference_score(*layout), (2 * side * side - 4 * side + constants[side % 6]) / 3) << side;
  }
}

TEST(Squares, ASeedThatIsMissingLeavesAGap) {
  std::vector<Seed> seeds = stored_seeds();
  EXPECT_TRUE(reach_every_square(seeds));
  std::erase_if(seeds, [](const Seed& seed) { return seed.size == Size{21, 21}; });
  EXPECT_FALSE(reach_every_square(seeds));
}

TEST(Squares, GrowthThatPassesTheCheckHoldsFarBeyondItsBaseCases) {
  Random random(1);
  int passed = 0;
  int failed = 0;
  for (int trial = 0; trial < 150; ++trial) {
    Seed seed = stored_seeds()[random.below(static_cast<int>(stored_seeds().size()))];
    seed.growth = random.percent(20) ? Growth::apart : Growth::together;
    seed.row += random.between(-2, 2);
    seed.column += random.between(-2, 2);
    const bool grows = grows_for_ever(seed);
    ++(grows ? passed : failed);
    if (!grows) continue;
    const int down = random.between(0, 25);
    const Seed larger = seed.grown(down, seed.growth == Growth::apart ? random.between(0, 40) : down);
    EXPECT_EQ(reference_score(larger), formula_score(larger.size, formula_constant(seed.size, seed.score())));
  }
  EXPECT_GT(passed, 10);
  EXPECT_GT(failed, 10);
}

TEST(Squares, ASeedThatGrowsOnlyTogetherDoesNotPassAsGrowingApart) {
  Seed seed = *std::ranges::find(stored_seeds(), Growth::together, &Seed::growth);
  EXPECT_TRUE(grows_for_ever(seed));
  EXPECT_FALSE(seed.reaches({seed.size.width + 6, seed.size.height}));
  seed.growth = Growth::apart;
  EXPECT_FALSE(grows_for_ever(seed));
}

TEST(Squares, StripesGiveASeed) {
  const std::optional<Seed> seed = find_seed({20, 20}, 250, [] { return true; });
  ASSERT_TRUE(seed);
  EXPECT_EQ(reference_score(seed->grown(5, 5)), 1610);
}

}  // namespace
}  // namespace longmaze
