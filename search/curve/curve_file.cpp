#include "search/curve/curve_file.hpp"

#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"

namespace longmaze {
namespace {

constexpr FileFormat curve_format = {"longmaze-curve", 1};

Json search_of(const CurvePlan& plan) {
  return {{"seed", plan.settings.seed},
          {"workers", plan.settings.workers},
          {"config", plan.settings.config.to_json()},
          {"time", or_null(plan.limits.seconds)},
          {"evals", or_null(plan.limits.evaluations)},
          {"target", or_null(plan.limits.target)}};
}

std::string seal_of_bounds(const Json& file) {
  return digest(json_line({member(file, "problem"), member(file, "budgets"), member(file, "upper_bounds")}));
}

}  // namespace

Json curve_state_to_json(const CurvePlan& plan, const CurveState& state) {
  const Problem& problem = plan.settings.problem;
  Json file = json_header(curve_format.name, curve_format.version);
  file.update({{"rule", plan.rule},
               {"budgets", plan.budgets},
               {"search", search_of(plan)},
               {"finished", state.is_finished},
               {"proved", state.has_proved},
               {"step", state.step},
               {"evaluations", state.spent.evaluations},
               {"seconds", state.spent.seconds},
               {"problem", problem_to_json(problem)}});
  const Scored* last = nullptr;
  for (const auto& [budget, result] : state.points) {
    file["upper_bounds"].push_back(score_json(problem, result.upper_bound));
    const bool repeats = last != nullptr && last->layout == result.best.layout;
    file["mazes"].push_back(repeats ? Json("as before") : scored_to_json(problem, result.best));
    last = &result.best;
  }
  file["bound_seal"] = seal_of_bounds(file);
  if (state.run) file["run"] = state.run->to_json();
  return file;
}

bool is_curve_of(const Json& file, const CurvePlan& plan) {
  require_format(file, curve_format.name, curve_format.version);
  return text_at(file, "rule") == plan.rule && member(file, "budgets") == Json(plan.budgets) &&
         same_puzzle(problem_from_json(member(file, "problem")), plan.settings.problem);
}

CurveState curve_state_from_json(const Json& file, const CurvePlan& plan) {
  const Json& mazes = array_at(file, "mazes");
  const Json& bounds = array_at(file, "upper_bounds");
  if (mazes.size() != plan.budgets.size() || bounds.size() != mazes.size())
    throw InputError("'mazes' and 'upper_bounds' must have an entry for each budget");
  const bool has_bounds = text_at(file, "bound_seal") == seal_of_bounds(file);
  CurveState state;
  for (std::size_t index = 0; index < mazes.size(); ++index) {
    const int budget = plan.budgets[index];
    Result result = {index > 0 && mazes[index].is_string()
                         ? state.points.back().result.best
                         : scored_from_json(plan.problem_at(budget), mazes[index])};
    if (has_bounds)
      result.upper_bound = optional_score_at(plan.settings.problem, {{"bound", bounds[index]}}, "bound");
    state.points.push_back({budget, std::move(result)});
  }
  if (has_value(file, "run"))
    state.run = at_place("run", [&] { return std::make_unique<Run>(member(file, "run")); });
  if (member(file, "search") != search_of(plan)) return state;
  state.step = static_cast<int>(integer_at(file, "step", 0, INT32_MAX));
  state.spent = {integer_at(file, "evaluations"), number_at(file, "seconds")};
  state.has_proved = flag_at(file, "proved");
  state.is_finished = flag_at(file, "finished");
  return state;
}

}  // namespace longmaze
