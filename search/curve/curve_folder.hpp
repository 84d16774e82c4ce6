#pragma once

#include <filesystem>

#include "search/curve/curve.hpp"

namespace longmaze {

struct CurveFolder {
  std::filesystem::path path;
  bool may_replace = false;     // another curve, and files that are no curve's
  bool keeps_its_seed = false;  // a stored curve's seed takes the place of the plan's
  std::filesystem::path input;  // a file to spare
  std::function<void(const std::string&)> on_note;
};

/// "walls-12.json".
std::string curve_maze_name(const CurvePlan& plan, int budget);

/// Traces a curve in a folder, and saves it as it goes. If the folder holds a curve of that problem and those
/// budgets, the same plan finishes it, and any other searches on from its mazes. Throws InputError before any
/// work if something else would be overwritten.
std::vector<CurvePoint> trace_curve_in(const CurveFolder& folder, CurvePlan plan);

}  // namespace longmaze
