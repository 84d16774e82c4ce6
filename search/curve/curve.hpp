// The best score for each budget.
#pragma once

#include <functional>
#include <vector>

#include "search/run/run.hpp"
#include "search/support/stop_token.hpp"

namespace longmaze {

inline constexpr int most_budgets = 1000;
inline constexpr int most_budget = 10'000'000;

/// "1-40", "10-150:10" in steps of 10, or several such with commas. The result rises. Throws InputError.
std::vector<int> parse_budgets(std::string_view text);

struct CurvePoint {
  int budget = 0;
  Result result;
};

struct CurvePlan {
  RunSettings settings;        // its budget and first layout are replaced for each run
  std::string rule = "walls";  // that takes the budgets: this or "gold"
  std::vector<int> budgets;
  Limits limits;  // for the whole curve; the target for each run
  int threads = 1;
  StopToken* stop = nullptr;
  std::function<void(double share, int budget)> on_progress;

  Problem problem_at(int budget) const;
  std::int64_t budget_of(const Problem& problem) const;
  /// How much of a budget the layout takes.
  std::int64_t spending(const Layout& layout) const;
};

/// A plan with the default search, from the maze's own layout. Throws InputError if the budgets do not suit
/// it.
CurvePlan curve_plan(Maze maze, const std::string& rule, const std::vector<int>& budgets);

/// All that a curve needs to go on.
struct CurveState {
  std::vector<CurvePoint> points;
  int step = 0;  // of the passes over the budgets
  Work spent;
  std::unique_ptr<Run> run;  // that of the step at hand, once it has begun
  bool has_proved = false;   // the proofs before the last pass have been tried
  bool is_finished = false;
};

/// Where a curve is kept as it grows.
class CurveKeeper {
 public:
  virtual ~CurveKeeper() = default;
  /// Called many times a second, and with `is_news` after each step.
  virtual void keep(const CurveState& state, bool is_news) = 0;
  /// The time that the curve must leave for the last save.
  virtual double seconds_to_finish() const = 0;
};

/// Searches the budgets upwards, downwards and upwards again, each from its neighbour's best layout. A layout
/// serves all larger budgets and a bound all smaller ones, so the scores never fall. It goes on from `state`
/// unless that is empty, and leaves it where it could go on again.
std::vector<CurvePoint> trace_curve(const CurvePlan& plan, CurveState& state, CurveKeeper* keeper = nullptr);

}  // namespace longmaze
