#include "search/run/trace.hpp"

#include <algorithm>

#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"

namespace longmaze {

Json improvements_to_json(const std::vector<Improvement>& points) {
  Json list = Json::array();
  for (const Improvement& point : points) {
    list.push_back(
        {{"evaluations", point.evaluations}, {"seconds", point.seconds}, {"score", steps_json(point.score)}});
  }
  return list;
}

std::vector<Improvement> improvements_from_json(const Json& list) {
  std::vector<Improvement> points;
  for (const Json& point : list) {
    points.push_back(
        {integer_at(point, "evaluations"), number_at(point, "seconds"), number_at(point, "score")});
  }
  return points;
}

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
