#pragma once

#include <string>

#include "search/compare/summary.hpp"
#include "search/report/chart.hpp"

namespace longmaze {

struct Plot {
  std::string file;
  std::string svg;
};

/// Convergence, the cost of the target, and the distribution of scores.
std::vector<Plot> comparison_plots(const Summary& summary, ChartWidth width);

}  // namespace longmaze
