#include "search/compare/plan.hpp"

#include <set>

#include "core/support/error.hpp"
#include "search/run/run.hpp"

namespace longmaze {
namespace {

template <class Named>
void make_names_distinct(std::vector<Named>& items) {
  std::set<std::string> taken;
  for (Named& item : items) {
    const std::string stem = item.name;
    for (int number = 2; !taken.insert(item.name).second; ++number)
      item.name = fmt::format("{} ({})", stem, number);
  }
}

}  // namespace

ComparisonPlan::Slot ComparisonPlan::slot(int run) const {
  const int contender_count = static_cast<int>(contenders.size());
  const int problem_count = static_cast<int>(problems.size());
  return {run % contender_count, run / contender_count % problem_count,
          run / contender_count / problem_count};
}

ComparisonPlan checked_plan(ComparisonPlan plan) {
  if (plan.contenders.empty() || plan.problems.empty() || plan.seeds < 1)
    throw InputError("a comparison needs at least one config, one problem and one seed");
  if (plan.workers < 1 || plan.workers > most_workers)
    throw InputError("workers: must be from 1 to {}", most_workers);
  make_names_distinct(plan.contenders);
  make_names_distinct(plan.problems);
  if (const std::size_t runs = plan.contenders.size() * plan.problems.size() * plan.seeds;
      runs > most_compared_runs) {
    throw InputError("that makes {} runs; the limit is {}", runs, most_compared_runs);
  }
  // A strategy that does not fit a problem is refused now, not halfway through.
  for (const SuiteProblem& entry : plan.problems) {
    for (const Contender& contender : plan.contenders) {
      if (contender.outside && (plan.limits.evaluations || !plan.limits.seconds))
        throw InputError("{}: an outside command's evaluations cannot be counted; compare under --time alone",
                         contender.name);
      if (contender.outside) continue;
      at_place(fmt::format("{} on {}", contender.name, entry.name),
               [&] { const Run trial({.problem = entry.problem, .config = contender.config}); });
    }
  }
  return plan;
}

}  // namespace longmaze
