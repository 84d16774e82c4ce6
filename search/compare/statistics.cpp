#include "search/compare/statistics.hpp"

#include <algorithm>
#include <boost/math/distributions/binomial.hpp>
#include <cmath>
#include <numeric>

#include "core/support/random.hpp"

namespace longmaze {
namespace {

constexpr double interval_tail = 0.025;
constexpr double normal_bound = 1.959963984540054;

double mean_of(const Sample& sample) {
  return std::accumulate(sample.begin(), sample.end(), 0.0) / static_cast<double>(sample.size());
}

double variance_of_mean(const Sample& sample) {
  const double mean = mean_of(sample);
  const auto count = static_cast<double>(sample.size());
  double squares = 0;
  for (const double value : sample) squares += (value - mean) * (value - mean);
  return count > 1 ? squares / (count - 1) / count : 0.25;
}

/// For each value, the share of `others` that it beats, ties as halves.
Sample placements(const Sample& values, Sample others) {
  std::ranges::sort(others);
  Sample shares;
  for (const double value : values) {
    const auto ties = std::ranges::equal_range(others, value);
    shares.push_back(
        (static_cast<double>(ties.begin() - others.begin()) + static_cast<double>(ties.size()) / 2) /
        static_cast<double>(others.size()));
  }
  return shares;
}

/// The variance of the Mann-Whitney count if the two samples are alike.
double variance_by_chance(const Block& block) {
  Sample all = block.first;
  all.insert(all.end(), block.second.begin(), block.second.end());
  std::ranges::sort(all);
  double ties = 0;
  for (auto run = all.begin(); run != all.end();) {
    const auto end = std::upper_bound(run, all.end(), *run);
    ties += std::pow(end - run, 3) - static_cast<double>(end - run);
    run = end;
  }
  const auto count = static_cast<double>(all.size());
  return static_cast<double>(block.first.size() * block.second.size()) / 12 *
         (count + 1 - ties / (count * (count - 1)));
}

}  // namespace

double quantile(Sample sample, double share) {
  std::ranges::sort(sample);
  const double place = share * static_cast<double>(sample.size() - 1);
  const double below = sample[static_cast<std::size_t>(place)];
  const double above = sample[static_cast<std::size_t>(std::ceil(place))];
  return below == above ? below : below + (above - below) * (place - std::floor(place));
}

Interval median_interval(Sample sample) {
  std::ranges::sort(sample);
  const boost::math::binomial below_median(static_cast<double>(sample.size()), 0.5);
  std::size_t skipped = 0;
  while (boost::math::cdf(below_median, static_cast<double>(skipped + 1)) < interval_tail) ++skipped;
  return {sample[skipped], sample[sample.size() - 1 - skipped]};
}

Interval share_interval(int successes, int trials) {
  return {boost::math::binomial::find_lower_bound_on_p(trials, successes, interval_tail),
          boost::math::binomial::find_upper_bound_on_p(trials, successes, interval_tail)};
}

RankTest rank_test(const std::vector<Block>& blocks) {
  double surplus = 0;
  double variance = 0;
  double effect_variance = 0;
  Sample effects;
  for (const Block& block : blocks) {
    const Sample wins = placements(block.first, block.second);
    effects.push_back(mean_of(wins));
    surplus += (effects.back() - 0.5) * static_cast<double>(block.first.size() * block.second.size());
    variance += variance_by_chance(block);
    effect_variance += variance_of_mean(wins) + variance_of_mean(placements(block.second, block.first));
  }
  const double corrected = std::max(std::abs(surplus) - 0.5, 0.0);
  const double effect = mean_of(effects);
  const double margin = normal_bound * std::sqrt(effect_variance) / static_cast<double>(blocks.size());
  return {variance > 0 ? std::erfc(corrected / std::sqrt(2 * variance)) : 1,
          effect,
          {std::max(effect - margin, 0.0), std::min(effect + margin, 1.0)}};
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

std::optional<ExpectedCost> expected_cost(const std::vector<Attempt>& attempts) {
  const auto estimate = [&](auto attempt_at) {
    double cost = 0;
    int successes = 0;
    for (std::size_t index = 0; index < attempts.size(); ++index) {
      const Attempt attempt = attempt_at(index);
      cost += attempt.cost;
      successes += attempt.reached;
    }
    return successes > 0 ? cost / successes : INFINITY;
  };
  const double value = estimate([&](std::size_t index) { return attempts[index]; });
  if (std::isinf(value)) return std::nullopt;
  Random random(1);
  Sample resampled(1001);
  for (double& one : resampled) one = estimate([&](std::size_t) { return random.pick(attempts); });
  std::ranges::sort(resampled);
  return ExpectedCost{value, {resampled[25], resampled[975]}};
}

}  // namespace longmaze
