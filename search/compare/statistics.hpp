// The statistics of a comparison. Each function names the R call that gives the same figure.
#pragma once

#include <optional>
#include <vector>

namespace longmaze {

using Sample = std::vector<double>;

/// A 95% confidence interval.
struct Interval {
  double low = 0;
  double high = 0;
};

/// quantile(sample, share)
double quantile(Sample sample, double share);

/// The order statistics qbinom(0.025, n, 0.5) from either end; the whole range below 6 values.
Interval median_interval(Sample sample);

/// binom.test(successes, trials)$conf.int
Interval share_interval(int successes, int trials);

/// One problem's values under two configs. Higher is better.
struct Block {
  Sample first;
  Sample second;
};

struct RankTest {
  double p_value = 1;
  double effect =
      0.5;  // Vargha and Delaney's A: the chance that a first value beats a second, ties as halves
  Interval effect_interval;
};

/// The rank-sum test summed over blocks, which is van Elteren's test for blocks of one size. For one block it
/// is wilcox.test(first, second, exact = FALSE). The effect's interval uses DeLong's variance.
RankTest rank_test(const std::vector<Block>& blocks);

/// p.adjust(p_values, "holm")
Sample holm_adjusted(const Sample& p_values);

/// What one run spent until it reached the target, or in all if it did not.
struct Attempt {
  double cost = 0;
  bool reached = false;
};

struct ExpectedCost {
  double value = 0;
  Interval interval;  // by a seeded bootstrap; `high` may be infinite
};

/// All costs over the number of successes: the cost of trying again until it works. None without a success.
std::optional<ExpectedCost> expected_cost(const std::vector<Attempt>& attempts);

}  // namespace longmaze
