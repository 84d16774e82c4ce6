// The figures that match R were computed with R 4.2.
#include <gmock/gmock.h>

#include <bit>
#include <cmath>
#include <numeric>

#include "core/support/random.hpp"
#include "search/compare/rank_test.hpp"

namespace longmaze {
namespace {

SamplePair tied_scores() {
  return {{120, 122, 122, 123, 125, 125, 121, 122}, {119, 122, 120, 120, 121, 118, 123}};
}

TEST(Statistics, QuantilesAndIntervalsMatchR) {
  EXPECT_EQ(quantile(tied_scores().first, 0.25), 121.75);
  EXPECT_EQ(quantile(tied_scores().first, 0.75), 123.5);
  EXPECT_NEAR(share_interval(7, 20).low, 0.153909204785, 1e-10);
  EXPECT_NEAR(share_interval(7, 20).high, 0.592188534533, 1e-10);
  Sample one_to_thirty(30);
  std::iota(one_to_thirty.begin(), one_to_thirty.end(), 1);
  EXPECT_EQ(median_interval(one_to_thirty)->low, 10);
  EXPECT_EQ(median_interval(one_to_thirty)->high, 21);
  EXPECT_FALSE(median_interval({1, 2, 3, 4, 5}));
  EXPECT_EQ(median_interval({1, 2, 3, 4, 5, 6})->high, 6);
}

/// For each way to deal the block's values, the first side's wins less its losses. The real deal comes first.
std::vector<int> margins_of_all_deals(const SamplePair& block) {
  Sample all = block.first;
  all.insert(all.end(), block.second.begin(), block.second.end());
  std::vector<int> margins;
  for (unsigned deal = 0; deal < 1U << all.size(); ++deal) {
    if (std::popcount(deal) != std::ssize(block.first)) continue;
    int& margin = margins.emplace_back();
    for (std::size_t one = 0; one < all.size(); ++one) {
      for (const double other : all)
        margin += (deal >> one & 1) == 0 || all[one] == other ? 0 : all[one] > other ? 1 : -1;
    }
  }
  return margins;
}

TEST(Statistics, TheRankTestAgreesWithTryingEveryDeal) {
  Random random(2);
  for (int round = 0; round < 100; ++round) {
    const int seeds = random.between(1, 4);
    std::vector<SamplePair> blocks(random.between(1, 2), {Sample(seeds), Sample(seeds)});
    std::vector<int> totals = {0};
    for (SamplePair& block : blocks) {
      std::ranges::generate(block.first, [&] { return random.below(6); });
      std::ranges::generate(block.second, [&] { return random.below(4); });
      std::vector<int> sums;
      for (const int margin : margins_of_all_deals(block)) {
        for (const int total : totals) sums.push_back(total + margin);
      }
      totals = sums;
    }
    const auto as_far =
        std::ranges::count_if(totals, [&](int total) { return std::abs(total) >= std::abs(totals[0]); });
    ASSERT_NEAR(rank_test(blocks).p_value, 1.0 * as_far / totals.size(), 1e-12);
  }
  EXPECT_NEAR(rank_test({tied_scores()}).effect, 0.7946428571429, 1e-10);
}

TEST(Statistics, LargeSamplesGoOverToTheNormalTestWithoutAJump) {
  const auto shifted = [](int seeds) {
    SamplePair block;
    for (int seed = 0; seed < seeds; ++seed) {
      block.first.push_back(seed + 7);
      block.second.push_back(seed);
    }
    return rank_test({block});
  };
  EXPECT_TRUE(shifted(63).exact);
  EXPECT_FALSE(shifted(64).exact);
  EXPECT_NEAR(shifted(63).p_value, shifted(64).p_value, 0.004);
}

TEST(Statistics, ThreeSeedsCanShowNothing) {
  const RankTest test = rank_test({{{5, 5, 5}, {1, 1, 1}}});
  EXPECT_NEAR(test.p_value, 0.1, 1e-12);
  EXPECT_FALSE(test.effect_interval);
  EXPECT_EQ(fewest_seeds(1, 1), 4);
  EXPECT_EQ(fewest_seeds(1, 3), 5);
  EXPECT_EQ(fewest_seeds(2, 1), 3);
  EXPECT_EQ(seeds_to_show(0.7, 1, 1), 33);  // (1.960 + 0.842)^2 / (6 * 0.2^2)
}

TEST(Statistics, IntervalsCoverAsTheyClaim) {
  Random random(3);
  const auto exponential = [&] { return -std::log((random.below(1 << 20) + 0.5) / (1 << 20)); };
  int effects = 0;
  int costs = 0;
  constexpr int trials = 400;
  for (int trial = 0; trial < trials; ++trial) {
    SamplePair block = {Sample(6), Sample(6)};
    std::ranges::generate(block.first, [&] { return 9 * exponential(); });
    std::ranges::generate(block.second, exponential);
    const Interval effect = rank_test({block}).effect_interval.value();
    effects += effect.low <= 0.9 && effect.high >= 0.9 ? 1 : 0;
    std::vector<RunCost> attempts;
    for (const double cost : block.second) attempts.push_back({cost, true});
    const Interval cost = expected_cost(attempts).value().interval.value();
    costs += cost.low <= 1 && cost.high >= 1 ? 1 : 0;
  }
  EXPECT_GT(effects, 0.925 * trials);
  EXPECT_GT(costs, 0.925 * trials);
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
  for (int trial = 0; trial < 1000; ++trial) {
    std::vector<SamplePair> blocks(1 + trial % 3, {Sample(9), Sample(9)});
    for (SamplePair& block : blocks) {
      for (Sample* sample : {&block.first, &block.second})
        std::ranges::generate(*sample, [&] { return random.below(4); });
    }
    alarms += rank_test(blocks).p_value < 0.05;
  }
  EXPECT_THAT(alarms, testing::AllOf(testing::Gt(25), testing::Lt(65)));
}

}  // namespace
}  // namespace longmaze
