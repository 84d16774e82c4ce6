#include "core/score/far_pairs.hpp"

#include <algorithm>
#include <numeric>
#include <span>

namespace longmaze {
namespace {

/// Halves two groups of cells until one landmark is near enough to all of both.
class FarPairSearch {
 public:
  FarPairSearch(const LandmarkDistances& distances, Score limit, std::int64_t work)
      : distances_(distances), limit_(limit), work_(work) {}

  FarPair search(std::span<int> ones, std::span<int> others) {
    const std::span<int> larger = ones.size() >= others.size() ? ones : others;
    const std::vector<Score>* widest = &distances_.front();
    Score widest_spread = 0;
    for (const std::vector<Score>& landmark : distances_) {
      work_ -= std::ssize(ones) + std::ssize(others);
      const auto distance = [&](int cell) { return landmark[cell]; };
      const auto [nearest, farthest] = std::ranges::minmax(larger, {}, distance);
      const int farthest_other = std::ranges::max(ones.size() >= others.size() ? others : ones, {}, distance);
      if (landmark[farthest] + landmark[farthest_other] <= limit_) return {};
      if (landmark[farthest] - landmark[nearest] <= widest_spread) continue;
      widest_spread = landmark[farthest] - landmark[nearest];
      widest = &landmark;
    }
    if (larger.size() == 1) return {.pair = std::pair(ones[0], others[0])};
    if (work_ < 0) return {.settled = false};
    const std::size_t half = larger.size() / 2;
    std::ranges::nth_element(larger, larger.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [&](int cell) { return (*widest)[cell]; });
    for (const std::span<int> part : {larger.subspan(half), larger.first(half)}) {
      const FarPair found = search(part, ones.size() >= others.size() ? others : ones);
      if (found.pair || !found.settled) return found;
    }
    return {};
  }

 private:
  const LandmarkDistances& distances_;
  Score limit_;
  std::int64_t work_;
};

}  // namespace

FarPair find_far_pair(const LandmarkDistances& distances, Score limit, std::int64_t work) {
  std::vector<int> ones(distances.front().size());
  std::iota(ones.begin(), ones.end(), 0);
  std::vector<int> others = ones;
  return FarPairSearch(distances, limit, work).search(ones, others);
}

}  // namespace longmaze
