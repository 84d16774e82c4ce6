#pragma once

#include <string>
#include <vector>

#include "search/report/chart.hpp"

namespace longmaze {

struct ScoreSeries {
  std::string name;
  std::vector<Chart::Point> points;  // from left to right
  bool is_dotted = false;            // dots, in place of a line that holds each score up to the next
};

/// An SVG plot of scores. A series without points is left out.
std::string score_plot(const std::string& title, Axis across, std::vector<ScoreSeries> series);

}  // namespace longmaze
