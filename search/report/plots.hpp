#pragma once

#include <string>

#include "search/compare/summary.hpp"

namespace longmaze {

struct Plot {
  std::string file;
  std::string svg;
};

/// The evaluation counts that the comparison's traces share.
std::vector<std::int64_t> shared_grid(const Comparison& comparison);

/// Convergence, time to the target, and the distribution of scores.
std::vector<Plot> comparison_plots(const Summary& summary);

}  // namespace longmaze
