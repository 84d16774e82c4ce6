#include "search/compare/summary.hpp"

#include <algorithm>

#include "core/model/prices.hpp"

namespace longmaze {
namespace {

void add_run(const Summary& summary, int run, ContenderSummary& contender) {
  const int problem = summary.plan().slot(run).problem;
  const RunOutcome& outcome = summary.comparison.outcome(run);
  const auto hit = std::ranges::lower_bound(outcome.trace, summary.targets[problem], {}, &Improvement::score);
  const bool reached = hit != outcome.trace.end();
  contender.runs.push_back(run);
  contender.scores.push_back(summary.scaled(outcome.score, problem));
  contender.seconds.push_back({reached ? hit->seconds : outcome.seconds, reached});
  contender.evaluations.push_back(
      {static_cast<double>(reached ? hit->evaluations : outcome.evaluations), reached});
  contender.successes += reached;
}

/// A run that was stopped at --target gains nothing by having passed it.
double counted_score(const Summary& summary, int run) {
  return std::min(summary.comparison.outcome(run).score, summary.plan().limits.target.value_or(INT32_MAX));
}

Duel duel_between(const Summary& summary, int first, int second) {
  using Merit = std::pair<double, double>;
  std::vector<std::array<std::vector<Merit>, 2>> merits(summary.plan().problems.size());
  bool by_cost = true;
  for (const int side : {0, 1}) {
    const ContenderSummary& contender = summary.contenders[side == 0 ? first : second];
    for (std::size_t index = 0; index < contender.runs.size(); ++index) {
      const Attempt attempt =
          (summary.costs_are_evaluations() ? contender.evaluations : contender.seconds)[index];
      auto& sides = merits[summary.plan().slot(contender.runs[index]).problem];
      sides[side].emplace_back(counted_score(summary, contender.runs[index]),
                               attempt.reached ? -attempt.cost : 0);
      by_cost &= attempt.reached && sides[side].back().first == sides[0].front().first;
    }
  }
  std::vector<Block> blocks;
  for (const auto& [ones, others] : merits) {
    std::vector<Merit> all = ones;
    all.insert(all.end(), others.begin(), others.end());
    std::ranges::sort(all);
    const auto place_of = [&](const Merit& merit) {
      return static_cast<double>(std::ranges::lower_bound(all, merit) - all.begin());
    };
    Block& block = blocks.emplace_back();
    std::ranges::transform(ones, std::back_inserter(block.first), place_of);
    std::ranges::transform(others, std::back_inserter(block.second), place_of);
  }
  return {.first = first, .second = second, .test = rank_test(blocks), .by_cost = by_cost};
}

}  // namespace

double Summary::scaled(double score, int problem) const {
  if (!is_relative()) return std::max(score, 0.0);
  return references[problem] > 0 ? std::max(score, 0.0) / references[problem] : 1;
}

Summary::Summary(const Comparison& finished) : comparison(finished), contenders(plan().contenders.size()) {
  const int count = static_cast<int>(contenders.size());
  for (int problem = 0; problem < std::ssize(plan().problems); ++problem) {
    Score found = 0;
    for (int contender = 0; contender < count; ++contender)
      found = std::max(found, comparison.best(contender, problem).score);
    references.push_back(
        plan().problems[problem].best_known.value_or(in_steps(plan().problems[problem].problem, found)));
    targets.push_back(plan().limits.target.value_or(references.back()));
  }
  for (int run = 0; run < plan().runs(); ++run) add_run(*this, run, contenders[plan().slot(run).contender]);
  for (ContenderSummary& contender : contenders) {
    contender.median_interval = median_interval(contender.scores);
    contender.success_interval = share_interval(contender.successes, static_cast<int>(contender.runs.size()));
    contender.expected_seconds = expected_cost(contender.seconds);
    contender.expected_evaluations = expected_cost(contender.evaluations);
  }
  Sample p_values;
  for (int first = 0; first < count; ++first) {
    for (int second = first + 1; second < count; ++second) {
      const Duel duel = duel_between(*this, first, second);
      duels.push_back(duel.test.effect >= 0.5 ? duel : duel_between(*this, second, first));
      p_values.push_back(duel.test.p_value);
    }
  }
  p_values = holm_adjusted(p_values);
  for (std::size_t index = 0; index < duels.size(); ++index) duels[index].adjusted_p_value = p_values[index];
}

}  // namespace longmaze
