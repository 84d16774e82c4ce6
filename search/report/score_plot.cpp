#include "search/report/score_plot.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace longmaze {

std::string score_plot(const std::string& title, Axis across, std::vector<ScoreSeries> series) {
  std::erase_if(series, [](const ScoreSeries& one) { return one.points.empty(); });
  Axis up = {"score", series.empty() ? 0 : std::numeric_limits<double>::max(), 0};
  std::vector<std::string> names;
  for (const ScoreSeries& one : series) {
    names.push_back(one.name);
    for (const Chart::Point point : one.points) {
      up.low = std::min(up.low, point.y);
      up.high = std::max(up.high, point.y);
    }
  }
  const double margin = std::max(1.0, (up.high - up.low) / 20);
  up.low = std::max(0.0, up.low - margin);
  up.high += margin;
  up.label = across.label = [](double value) { return fmt::format("{:g}", value); };
  Chart chart(title, std::move(across), up, names);
  for (int index = 0; index < std::ssize(series); ++index) {
    std::vector<Chart::Point> steps;
    for (const Chart::Point point : series[index].points) {
      if (series[index].is_dotted) chart.add_dot(index, point, 4);
      if (!steps.empty()) steps.push_back({point.x, steps.back().y});
      steps.push_back(point);
    }
    if (!series[index].is_dotted) chart.add_line(index, steps);
  }
  return chart.svg();
}

}  // namespace longmaze
