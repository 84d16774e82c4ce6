#include "search/compare/statistics.hpp"

#include <algorithm>
#include <boost/math/distributions/binomial.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>
#include <numeric>

#include "core/support/random.hpp"

namespace longmaze {
namespace {

constexpr double interval_tail = 0.025;

}  // namespace

double quantile(Sample sample, double share) {
  std::ranges::sort(sample);
  const double place = share * static_cast<double>(sample.size() - 1);
  const double below = sample[static_cast<std::size_t>(place)];
  const double above = sample[static_cast<std::size_t>(std::ceil(place))];
  return below == above ? below : below + (above - below) * (place - std::floor(place));
}

std::optional<Interval> median_interval(Sample sample) {
  if (sample.size() < fewest_for_interval) return std::nullopt;
  std::ranges::sort(sample);
  const boost::math::binomial below_median(static_cast<double>(sample.size()), 0.5);
  std::size_t skipped = 0;
  while (boost::math::cdf(below_median, static_cast<double>(skipped + 1)) < interval_tail) ++skipped;
  return Interval{sample[skipped], sample[sample.size() - 1 - skipped]};
}

Interval share_interval(int successes, int trials) {
  return {boost::math::binomial::find_lower_bound_on_p(trials, successes, interval_tail),
          boost::math::binomial::find_upper_bound_on_p(trials, successes, interval_tail)};
}

Sample holm_adjusted(const Sample& p_values) {
  std::vector<std::size_t> order(p_values.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t index) { return p_values[index]; });
  Sample adjusted(p_values.size());
  double highest = 0;
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    highest = std::max(highest, p_values[order[rank]] * static_cast<double>(order.size() - rank));
    adjusted[order[rank]] = std::min(highest, 1.0);
  }
  return adjusted;
}

std::optional<ExpectedCost> expected_cost(const std::vector<RunCost>& attempts) {
  const auto estimate = [&](auto attempt_at) {
    double cost = 0;
    int successes = 0;
    for (std::size_t index = 0; index < attempts.size(); ++index) {
      const RunCost attempt = attempt_at(index);
      cost += attempt.cost;
      successes += attempt.reached;
    }
    return successes > 0 ? cost / successes : INFINITY;
  };
  const double value = estimate([&](std::size_t index) { return attempts[index]; });
  if (std::isinf(value)) return std::nullopt;
  const auto successes = static_cast<double>(std::ranges::count_if(attempts, &RunCost::reached));
  if (successes < fewest_for_interval) return ExpectedCost{value};
  const auto if_exponential = [&](double share) {
    return value * successes / boost::math::gamma_p_inv(successes, share);
  };
  Random random(1);
  Sample resampled(1001);
  for (double& one : resampled) one = estimate([&](std::size_t) { return random.pick(attempts); });
  std::ranges::sort(resampled);
  return ExpectedCost{value, Interval{std::min(resampled[25], if_exponential(1 - interval_tail)),
                                      std::max(resampled[975], if_exponential(interval_tail))}};
}

}  // namespace longmaze
