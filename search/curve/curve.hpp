// The best score for each budget.
#pragma once

#include <functional>
#include <vector>

#include "search/run/run.hpp"
#include "search/support/stop_token.hpp"

namespace longmaze {

inline constexpr int most_budgets = 1000;

/// "1-40", "10-150:10" in steps of 10, or several such with commas. The result rises. Throws InputError.
std::vector<int> parse_budgets(std::string_view text);

struct CurvePoint {
  int budget = 0;
  Result result;
};

struct CurvePlan {
  RunSettings settings;  // its budget and first layout are replaced for each run
  std::vector<int> budgets;
  Limits limits;  // for the whole curve; the target for each run
  int threads = 1;
  StopToken* stop = nullptr;
  std::function<void(double share, int budget)> on_progress;
};

/// Searches the budgets upwards, downwards and upwards again, each from its neighbour's best layout. A layout
/// serves all larger budgets and a bound all smaller ones, so the scores never fall.
std::vector<CurvePoint> trace_curve(const CurvePlan& plan);

}  // namespace longmaze
