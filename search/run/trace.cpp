#include "search/run/trace.hpp"

#include <algorithm>

namespace longmaze {

void Trace::add(const std::vector<Improvement>& found) {
  if (found.empty()) return;
  std::vector<Improvement> all = std::move(points_);
  all.insert(all.end(), found.begin(), found.end());
  std::ranges::stable_sort(
      all, {}, [](const Improvement& point) { return std::pair(point.evaluations, -point.score); });

  // Of the points that agree in the first five bits of their counts, only the last stays: 16 for each
  // doubling.
  const auto rounded = [](std::int64_t count) {
    int dropped = 0;
    while (count >> dropped >= 32) ++dropped;
    return count >> dropped << dropped;
  };
  points_.clear();
  for (const Improvement& point : all) {
    if (!points_.empty() && point.score <= points_.back().score) continue;
    if (!points_.empty() && rounded(point.evaluations) == rounded(points_.back().evaluations))
      points_.pop_back();
    points_.push_back(point);
  }
}

}  // namespace longmaze
