#include "search/compare/rank_test.hpp"

#include <algorithm>
#include <boost/math/distributions/normal.hpp>
#include <cmath>
#include <numeric>

namespace longmaze {
namespace {

double normal_quantile(double share) { return boost::math::quantile(boost::math::normal(), share); }

/// A block's values as twice their ranks, which is whole although ties share the mean of theirs.
struct RankedBlock {
  std::vector<int> ranks;  // rising, from 0
  int dealt = 0;           // how many are the first config's
  double sum = 0;          // of those

  explicit RankedBlock(const SamplePair& block) : dealt(static_cast<int>(block.first.size())) {
    Sample all = block.first;
    all.insert(all.end(), block.second.begin(), block.second.end());
    std::ranges::sort(all);
    const auto rank_of = [&](double value) {
      const auto ties = std::ranges::equal_range(all, value);
      return static_cast<int>((ties.begin() - all.begin()) + (ties.end() - all.begin()) - 1);
    };
    for (const double value : all) ranks.push_back(rank_of(value));
    for (const double value : block.first) sum += rank_of(value);
  }

  double count() const { return static_cast<double>(ranks.size()); }
  double pairs() const { return dealt * (count() - dealt); }
  double mean_sum() const { return dealt * (count() - 1); }

  double variance_of_sum() const {
    double squares = 0;
    for (const int rank : ranks) squares += std::pow(rank - (count() - 1), 2);
    return pairs() * squares / (count() * (count() - 1));
  }

  /// The chance of each sum if the values were dealt at random, from the least that any block could have.
  Sample chances_of_sums() const {
    std::vector<Sample> ways(dealt + 1,
                             Sample(static_cast<std::size_t>(2 * mean_sum()) + 1));  // by count, then sum
    ways[0][0] = 1;
    for (int seen = 0; seen < std::ssize(ranks); ++seen) {
      for (int taken = std::min(seen, dealt - 1); taken >= 0; --taken) {
        const int highest = taken * ranks[seen];
        for (int before = taken * (taken - 1); before <= highest; ++before)
          ways[taken + 1][before + ranks[seen]] += ways[taken][before];
      }
    }
    const auto least = ways[dealt].begin() + std::lround(mean_sum() - pairs());
    Sample chances(least, least + std::lround(2 * pairs()) + 1);
    const double all = std::accumulate(chances.begin(), chances.end(), 0.0);
    for (double& chance : chances) chance /= all;
    return chances;
  }
};

/// `surplus` is how far the blocks' sums lie from their mean.
double exact_p_value(const std::vector<RankedBlock>& blocks, double surplus) {
  Sample total = {1};
  for (const RankedBlock& block : blocks) {
    const Sample chances = block.chances_of_sums();
    Sample next(total.size() + chances.size() - 1);
    for (std::size_t sum = 0; sum < chances.size(); ++sum) {
      if (chances[sum] == 0) continue;
      for (std::size_t before = 0; before < total.size(); ++before)
        next[sum + before] += chances[sum] * total[before];
    }
    total = std::move(next);
  }
  const double mean = static_cast<double>(total.size() - 1) / 2;
  double tails = 0;
  for (std::size_t sum = 0; sum < total.size(); ++sum)
    tails += std::abs(static_cast<double>(sum) - mean) >= surplus ? total[sum] : 0;
  return surplus == 0 ? 1 : std::min(tails, 1.0);
}

/// The effects that would not make the one observed a surprise, each judged by its own variance.
Interval effect_interval(double effect, const std::vector<RankedBlock>& blocks) {
  const RankedBlock& block = blocks.front();
  const double bound = normal_quantile(1 - significance / 2);
  const auto farthest = [&](double outside) {
    double inside = effect;
    for (int step = 0; step < 50; ++step) {
      const double share = (inside + outside) / 2;
      const double spread = 1 + (block.count() / 2 - 1) * ((1 - share) / (2 - share) + share / (1 + share));
      const double variance =
          share * (1 - share) * spread / block.pairs() / static_cast<double>(blocks.size());
      (std::abs(share - effect) <= bound * std::sqrt(variance) ? inside : outside) = share;
    }
    return inside;
  };
  return {farthest(0), farthest(1)};
}

}  // namespace

RankTest RankTest::reversed() const {
  RankTest other = {p_value, exact, 1 - effect};
  if (effect_interval) other.effect_interval = {1 - effect_interval->high, 1 - effect_interval->low};
  return other;
}

RankTest rank_test(const std::vector<SamplePair>& blocks) {
  const std::vector<RankedBlock> ranked(blocks.begin(), blocks.end());
  double surplus = 0;
  double variance = 0;
  double pairs = 0;
  for (const RankedBlock& block : ranked) {
    surplus += block.sum - block.mean_sum();
    variance += block.variance_of_sum();
    pairs += block.pairs();
  }
  constexpr double most_exact_pairs = 4000;  // the work grows with their square
  RankTest test = {.exact = pairs <= most_exact_pairs, .effect = 0.5 + surplus / pairs / 2};
  if (test.exact) {
    test.p_value = exact_p_value(ranked, std::abs(surplus));
  } else if (variance > 0) {
    test.p_value = std::erfc(std::max(std::abs(surplus) - 1, 0.0) / std::sqrt(2 * variance));
  }
  if (ranked.front().dealt >= fewest_seeds(static_cast<int>(blocks.size()), 1))
    test.effect_interval = effect_interval(test.effect, ranked);
  return test;
}

int fewest_seeds(int blocks, int tests) {
  double deals = 1;  // of one block
  for (int seeds = 1;; ++seeds) {
    deals *= 2.0 * (2 * seeds - 1) / seeds;
    if (2 * tests / std::pow(deals, blocks) < significance) return seeds;
  }
}

std::optional<int> seeds_to_show(double effect, int blocks, int tests) {
  if (std::abs(effect - 0.5) < 0.005) return std::nullopt;
  const double bounds = normal_quantile(1 - significance / 2 / tests) + normal_quantile(0.8);
  const double seeds = std::ceil(std::pow(bounds / (effect - 0.5), 2) / 6 / blocks);
  return std::max(static_cast<int>(seeds), fewest_seeds(blocks, tests));
}

}  // namespace longmaze
