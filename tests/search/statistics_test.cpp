// The expected values were computed with R 4.2.
#include "search/compare/statistics.hpp"

#include <gmock/gmock.h>

#include <numeric>

#include "core/support/random.hpp"

namespace longmaze {
namespace {

Block tied_scores() {
  return {{120, 122, 122, 123, 125, 125, 121, 122}, {119, 122, 120, 120, 121, 118, 123}};
}

TEST(Statistics, QuantilesAndIntervalsMatchR) {
  EXPECT_EQ(quantile(tied_scores().first, 0.25), 121.75);
  EXPECT_EQ(quantile(tied_scores().first, 0.75), 123.5);
  EXPECT_NEAR(share_interval(7, 20).low, 0.153909204785, 1e-10);
  EXPECT_NEAR(share_interval(7, 20).high, 0.592188534533, 1e-10);
  Sample one_to_thirty(30);
  std::iota(one_to_thirty.begin(), one_to_thirty.end(), 1);
  EXPECT_EQ(median_interval(one_to_thirty).low, 10);
  EXPECT_EQ(median_interval(one_to_thirty).high, 21);
}

TEST(Statistics, TheRankTestMatchesRWithTiesAndBlocks) {
  EXPECT_NEAR(rank_test({tied_scores()}).p_value, 0.0600533140696, 1e-10);
  EXPECT_NEAR(rank_test({tied_scores()}).effect, 0.7946428571429, 1e-10);
  EXPECT_NEAR(rank_test({tied_scores(), {{5, 7, 7, 9, 9, 9, 4, 8}, {7, 3, 4, 4, 9, 2, 5}}}).p_value,
              0.00777374216746, 1e-10);
  EXPECT_EQ(rank_test({{{3, 3}, {3, 3}}}).p_value, 1);
}

TEST(Statistics, HolmsCorrectionMatchesR) {
  EXPECT_THAT(holm_adjusted({0.01, 0.04, 0.03, 0.5}),
              testing::Pointwise(testing::DoubleEq(), Sample{0.04, 0.09, 0.09, 0.5}));
}

TEST(Statistics, FailedRunsCountInTheExpectedCost) {
  EXPECT_EQ(expected_cost({{1, true}, {3, true}, {10, false}})->value, 7);
  EXPECT_FALSE(expected_cost({{10, false}}));
}

TEST(Statistics, EqualConfigsAreCalledDifferentInAboutFivePercentOfTrials) {
  Random random(1);
  int alarms = 0;
  for (int trial = 0; trial < 4000; ++trial) {
    std::vector<Block> blocks(1 + trial % 3, {Sample(12), Sample(12)});
    for (Block& block : blocks) {
      for (Sample* sample : {&block.first, &block.second})
        std::ranges::generate(*sample, [&] { return random.below(4); });
    }
    alarms += rank_test(blocks).p_value < 0.05;
  }
  EXPECT_THAT(alarms, testing::AllOf(testing::Gt(120), testing::Lt(220)));
}

}  // namespace
}  // namespace longmaze
