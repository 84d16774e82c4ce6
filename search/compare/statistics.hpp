// The statistics of a comparison. A function names the R call that gives the same figure, if there is one.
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

/// Even the whole range of fewer values holds their median less than 95% of the time.
inline constexpr int fewest_for_interval = 6;

/// quantile(sample, share)
double quantile(Sample sample, double share);

/// The order statistics qbinom(0.025, n, 0.5) from either end; none for too few values.
std::optional<Interval> median_interval(Sample sample);

/// binom.test(successes, trials)$conf.int
Interval share_interval(int successes, int trials);

/// p.adjust(p_values, "holm")
Sample holm_adjusted(const Sample& p_values);

/// What one run spent until it reached the target, or in all if it did not.
struct RunCost {
  double cost = 0;
  bool reached = false;
};

struct ExpectedCost {
  double value = 0;
  std::optional<Interval> interval;  // none for too few successes; `high` may be infinite
};

/// All costs over the number of successes: the cost of trying again until it works. None without a success.
/// The interval spans a seeded bootstrap, which is too narrow for few runs, and the interval for exponential
/// costs, which is too narrow for long tails.
std::optional<ExpectedCost> expected_cost(const std::vector<RunCost>& attempts);

}  // namespace longmaze
