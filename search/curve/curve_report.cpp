#include "search/curve/curve_report.hpp"

#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/model/prices.hpp"
#include "search/curve/curve_folder.hpp"
#include "search/report/score_plot.hpp"

namespace longmaze {
namespace {

using Curve = std::vector<CurvePoint>;

std::optional<Score> score_at(const CurvePoint& point) {
  return point.result.best.score == blocked ? std::nullopt : std::optional(point.result.best.score);
}

std::string steps_or_blank(const Problem& problem, std::optional<Score> score) {
  return score ? format_score(problem, *score) : "";
}

}  // namespace

std::string curve_table(const CurvePlan& plan, const Curve& curve) {
  const Problem& problem = plan.settings.problem;
  std::string text =
      fmt::format("{:>6} {:>9} {:>8}  Bound\n", plan.rule == "gold" ? "Gold" : "Budget", "Score", "Gain");
  std::optional<Score> last;
  for (const CurvePoint& point : curve) {
    const std::optional<Score> score = score_at(point);
    const std::optional<Score> bound = point.result.upper_bound;
    text +=
        fmt::format("{:6} {:>9} {:>8}  {}\n", point.budget, score ? format_score(problem, *score) : "none",
                    score && last ? "+" + format_score(problem, *score - *last) : "",
                    point.result.proven() ? "proven"
                    : bound               ? format_score(problem, *bound)
                                          : "none");
    last = score;
  }
  return text;
}

std::string curve_csv(const CurvePlan& plan, const Curve& curve) {
  const Problem& problem = plan.settings.problem;
  std::string text = plan.rule + ",score,proven,upper_bound\n";
  for (const CurvePoint& point : curve) {
    text += fmt::format("{},{},{},{}\n", point.budget, steps_or_blank(problem, score_at(point)),
                        point.result.proven(), steps_or_blank(problem, point.result.upper_bound));
  }
  return text;
}

std::string curve_plot(const CurvePlan& plan, const Curve& curve) {
  Problem problem = plan.settings.problem;
  ScoreSeries found = {"best found"};
  ScoreSeries proven = {"proven (dots)", {}, true};
  for (const CurvePoint& point : curve) {
    if (!score_at(point)) continue;
    found.points.push_back({1.0 * point.budget, in_steps(problem, point.result.best.score)});
    if (point.result.proven()) proven.points.push_back(found.points.back());
  }
  plan.rule == "gold" ? problem.gold.reset() : problem.wall_budget.reset();
  return score_plot(
      describe(problem),
      {plan.rule == "gold" ? "gold" : "budget", curve.front().budget - 0.5, curve.back().budget + 0.5},
      {found, proven});
}

Json curve_json(const CurvePlan& plan, const Curve& curve, const std::filesystem::path& folder) {
  const Problem& problem = plan.settings.problem;
  Json budgets = Json::array();
  for (const CurvePoint& point : curve) {
    budgets.push_back(
        {{plan.rule, point.budget},
         {"score", score_json(problem, score_at(point))},
         {"proven", point.result.proven()},
         {"upper_bound", score_json(problem, point.result.upper_bound)},
         {"file", score_at(point) ? Json((folder / curve_maze_name(plan, point.budget)).string()) : Json()}});
  }
  return {{"budgets", budgets}, {"out", folder.string()}};
}

}  // namespace longmaze
