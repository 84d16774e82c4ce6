#include <algorithm>
#include <set>

#include "core/formats/rules.hpp"
#include "core/model/towers.hpp"
#include "core/score/reference.hpp"
#include "core/support/error.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"
#include "search/curve/curve.hpp"

namespace longmaze {

std::vector<int> parse_budgets(std::string_view text) {
  std::set<int> budgets;
  for (const std::string_view range : split(text, ',')) {
    const std::vector<std::string_view> stepped = split(range, ':');
    const std::vector<std::string_view> ends = split(stepped.front(), '-');
    if (stepped.size() > 2 || ends.size() > 2 || trim(ends.front()).empty() || trim(ends.back()).empty())
      throw InputError("'{}' is no range of budgets; write 1-40, 10-150:10 or 5,10,20", printable(range));
    const std::int64_t first = parse_integer(trim(ends.front()), 0, most_budget);
    const std::int64_t last = parse_integer(trim(ends.back()), first, most_budget);
    const std::int64_t step = stepped.size() == 2 ? parse_integer(trim(stepped.back()), 1, most_budget) : 1;
    for (std::int64_t budget = first; budget <= last; budget += step) {
      budgets.insert(static_cast<int>(budget));
      if (std::ssize(budgets) > most_budgets)
        throw InputError("the limit is {} budgets; take steps, as in 100-5000:100", most_budgets);
    }
  }
  return {budgets.begin(), budgets.end()};
}

CurvePlan curve_plan(Maze maze, const std::string& rule, const std::vector<int>& budgets) {
  if (rule != "walls" && rule != "gold")
    throw InputError("a curve runs over walls or gold, not '{}'", printable(rule));
  if (budgets.empty() || std::ssize(budgets) > most_budgets || budgets.front() < 0 ||
      budgets.back() > most_budget ||
      std::ranges::adjacent_find(budgets, std::greater_equal()) != budgets.end())
    throw InputError("{}: a curve takes 1 to {} rising budgets from 0 to {}", rule, most_budgets,
                     most_budget);
  apply_rules(maze, {{rule, std::to_string(budgets.back())}});
  require_searchable(maze.problem);
  CurvePlan plan = {
      .settings = {.problem = maze.problem, .config = Config()}, .rule = rule, .budgets = budgets};
  if (maze.layout.wall_count() > 0) plan.settings.first = with_start(maze.problem, maze.layout);
  return plan;
}

Problem CurvePlan::problem_at(int budget) const {
  Problem problem = settings.problem;
  rule == "gold" ? void(problem.gold = budget) : void(problem.wall_budget = budget);
  return problem;
}

std::int64_t CurvePlan::budget_of(const Problem& problem) const {
  return rule == "gold" ? *problem.gold : *problem.wall_budget;
}

std::int64_t CurvePlan::spending(const Layout& layout) const {
  return rule == "gold" ? Stock(settings.problem, layout).gold() : layout.tower_count();
}

}  // namespace longmaze
