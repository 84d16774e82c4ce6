// Whether one config's runs beat another's by more than chance.
#pragma once

#include "search/compare/statistics.hpp"

namespace longmaze {

inline constexpr double significance = 0.05;

/// One problem's values under two configs. Higher is better.
struct SamplePair {
  Sample first;
  Sample second;
};

struct RankTest {
  double p_value = 1;
  bool exact = true;
  double effect =
      0.5;  // Vargha and Delaney's A: the chance that a first value beats a second, ties as halves
  std::optional<Interval> effect_interval;  // none if no outcome of so few runs could be significant

  /// The test with the two configs swapped.
  RankTest reversed() const;
};

/// The two-sided rank-sum test, summed over blocks of one size: van Elteren's test. It counts all ways to
/// deal each block's values, ties included. Where that takes too long it is wilcox.test(exact = FALSE),
/// summed. The effect's interval is Newcombe's score interval (Statistics in Medicine 25, 2006).
RankTest rank_test(const std::vector<SamplePair>& blocks);

/// The fewest seeds with which the best possible outcome is significant, as one of so many tests.
int fewest_seeds(int blocks, int tests);

/// The seeds that show such an effect four times in five, by Noether's formula. None for no effect.
std::optional<int> seeds_to_show(double effect, int blocks, int tests);

}  // namespace longmaze
