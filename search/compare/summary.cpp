#include "search/compare/summary.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace longmaze {
namespace {

void add_run(const Summary& summary, int run, double score, ContenderSummary& contender) {
  const RunOutcome& outcome = summary.comparison.outcome(run);
  const double target = summary.targets[summary.plan().slot(run).problem];
  // Scores are shown, and so targets are typed, to two decimals.
  const auto hit = std::ranges::lower_bound(outcome.trace, target - 0.005, {}, &Improvement::score);
  const bool reached = hit != outcome.trace.end();
  contender.runs.push_back(run);
  contender.scores.push_back(score);
  contender.seconds.push_back({reached ? hit->seconds : outcome.seconds, reached});
  contender.evaluations.push_back(
      {static_cast<double>(reached ? hit->evaluations : outcome.evaluations), reached});
  contender.successes += reached ? 1 : 0;
}

/// Two contenders' runs on one problem, as their places among all of them.
SamplePair block_of(const Summary& summary, const Scoreboard& problem, int first, int second, bool& by_cost) {
  using Merit = std::pair<double, double>;
  std::vector<Merit> merits;
  for (const int side : {first, second}) {
    const ContenderSummary& contender = problem.contenders[side];
    for (std::size_t index = 0; index < contender.runs.size(); ++index) {
      // A run that was stopped at --target gains nothing by having passed it.
      const double score = std::min(summary.comparison.outcome(contender.runs[index]).score,
                                    summary.plan().limits.target.value_or(INFINITY) - 0.005);
      const RunCost attempt = summary.attempts(contender)[index];
      merits.emplace_back(score, attempt.reached ? -attempt.cost : 0);
      by_cost = by_cost && attempt.reached && score == merits.front().first;
    }
  }
  std::vector<Merit> sorted = merits;
  std::ranges::sort(sorted);
  SamplePair block;
  for (const Merit& merit : merits) {
    (2 * block.first.size() < merits.size() ? block.first : block.second)
        .push_back(static_cast<double>(std::ranges::lower_bound(sorted, merit) - sorted.begin()));
  }
  return block;
}

void add_duel(Scoreboard& scoreboard, Duel duel) {
  scoreboard.contenders[duel.first].wins += duel.test.effect;
  scoreboard.contenders[duel.second].wins += 1 - duel.test.effect;
  if (duel.test.effect < 0.5) {
    std::swap(duel.first, duel.second);
    duel.test = duel.test.reversed();
  }
  scoreboard.duels.push_back(duel);
}

void add_duels(Summary& summary, int first, int second) {
  std::vector<SamplePair> blocks;
  bool all_by_cost = true;
  for (Scoreboard& problem : summary.problems) {
    bool by_cost = true;
    blocks.push_back(block_of(summary, problem, first, second, by_cost));
    add_duel(problem,
             {.first = first, .second = second, .test = rank_test({blocks.back()}), .by_cost = by_cost});
    all_by_cost = all_by_cost && by_cost;
  }
  add_duel(summary.overall,
           {.first = first, .second = second, .test = rank_test(blocks), .by_cost = all_by_cost});
}

/// Holm's correction, over all duels of these scoreboards as one family.
void adjust_p_values(std::span<Scoreboard> scoreboards) {
  Sample p_values;
  for (const Scoreboard& scoreboard : scoreboards) {
    for (const Duel& duel : scoreboard.duels) p_values.push_back(duel.test.p_value);
  }
  p_values = holm_adjusted(p_values);
  auto next = p_values.begin();
  for (Scoreboard& scoreboard : scoreboards) {
    for (Duel& duel : scoreboard.duels) duel.adjusted_p_value = *next++;
  }
}

void finish_scoreboard(Scoreboard& scoreboard) {
  const auto others = static_cast<double>(scoreboard.contenders.size() - 1);
  for (ContenderSummary& contender : scoreboard.contenders) {
    contender.median_interval = median_interval(contender.scores);
    contender.success_interval = share_interval(contender.successes, static_cast<int>(contender.runs.size()));
    contender.wins = others > 0 ? contender.wins / others : 0.5;
    if (scoreboard.is_relative) continue;
    contender.expected_seconds = expected_cost(contender.seconds);
    contender.expected_evaluations = expected_cost(contender.evaluations);
  }
  scoreboard.ranking.resize(scoreboard.contenders.size());
  std::iota(scoreboard.ranking.begin(), scoreboard.ranking.end(), 0);
  std::ranges::stable_sort(scoreboard.ranking, {},
                           [&](int index) { return -scoreboard.contenders[index].wins; });
}

std::optional<ExpectedCost> mean_cost(const std::vector<Scoreboard>& problems, std::size_t contender,
                                      std::optional<ExpectedCost> ContenderSummary::* kind) {
  double total = 0;
  for (const Scoreboard& problem : problems) {
    const std::optional<ExpectedCost>& cost = problem.contenders[contender].*kind;
    if (!cost) return std::nullopt;
    total += cost->value;
  }
  return ExpectedCost{total / static_cast<double>(problems.size())};
}

/// Adds to the overall scoreboard what only the single problems can tell.
void pool_problems(Scoreboard& overall, const std::vector<Scoreboard>& problems) {
  for (std::size_t index = 0; index < overall.contenders.size(); ++index) {
    for (const auto kind : {&ContenderSummary::expected_seconds, &ContenderSummary::expected_evaluations})
      overall.contenders[index].*kind = mean_cost(problems, index, kind);
  }
  for (std::size_t index = 0; index < overall.duels.size(); ++index) {
    Duel& duel = overall.duels[index];
    const auto wins_some = [&](int side) {
      return std::ranges::any_of(problems, [&](const Scoreboard& problem) {
        return problem.duels[index].is_significant() && problem.duels[index].first == side;
      });
    };
    duel.depends = wins_some(duel.second) && (duel.is_significant() || wins_some(duel.first));
  }
}

}  // namespace

const Duel& Scoreboard::duel(int one, int other) const {
  return *std::ranges::find_if(duels, [&](const Duel& duel) {
    return std::minmax(duel.first, duel.second) == std::minmax(one, other);
  });
}

Summary::Summary(const Comparison& finished) : comparison(finished) {
  const int count = static_cast<int>(plan().contenders.size());
  overall = {.contenders = std::vector<ContenderSummary>(count)};
  problems.assign(plan().problems.size(), overall);
  overall.is_relative = is_relative();
  std::vector<double> found(problems.size());
  for (int run = 0; run < plan().runs(); ++run)
    found[plan().slot(run).problem] =
        std::max(found[plan().slot(run).problem], comparison.outcome(run).score);
  for (int problem = 0; problem < std::ssize(problems); ++problem) {
    references.push_back(plan().problems[problem].best_known.value_or(found[problem]));
    targets.push_back(plan().limits.target.value_or(references.back()));
  }
  for (int run = 0; run < plan().runs(); ++run) {
    const ComparisonPlan::Slot slot = plan().slot(run);
    const double score = comparison.outcome(run).score;
    add_run(*this, run, std::max(score, 0.0), problems[slot.problem].contenders[slot.contender]);
    add_run(*this, run, scaled(score, slot.problem), overall.contenders[slot.contender]);
  }
  for (int first = 0; first < count; ++first) {
    for (int second = first + 1; second < count; ++second) add_duels(*this, first, second);
  }
  adjust_p_values(problems);
  adjust_p_values({&overall, 1});
  std::ranges::for_each(problems, finish_scoreboard);
  finish_scoreboard(overall);
  if (is_relative()) pool_problems(overall, problems);
}

double Summary::scaled(double score, int problem) const {
  if (!is_relative()) return std::max(score, 0.0);
  return references[problem] > 0 ? std::max(score, 0.0) / references[problem] : 1;
}

std::string Summary::reference_name() const {
  const auto known = std::ranges::count_if(
      plan().problems, [](const SuiteProblem& one) { return one.best_known.has_value(); });
  return known == 0 ? "best found" : known == std::ssize(problems) ? "best known" : "best known or found";
}

Sample Summary::shared_grid(bool in_evaluations) const {
  const double ticks = in_evaluations ? 1 : 1e6;  // in one unit of cost
  std::int64_t last = 1;
  for (int run = 0; run < plan().runs(); ++run) {
    const RunOutcome& outcome = comparison.outcome(run);
    last = std::max<std::int64_t>(
        last, in_evaluations ? outcome.evaluations : std::llround(outcome.seconds * ticks) + 1);
  }
  Sample grid;
  for (const std::int64_t count : evaluation_grid(last)) grid.push_back(static_cast<double>(count) / ticks);
  return grid;
}

Improvement Summary::best_by(int run, double cost, bool in_evaluations) const {
  const RunOutcome& outcome = comparison.outcome(run);
  const auto is_reached = [&](const Improvement& point) {
    return (in_evaluations ? static_cast<double>(point.evaluations) : point.seconds) <= cost;
  };
  if (!outcome.trace.empty() && is_reached({outcome.evaluations, outcome.seconds}))
    return outcome.trace.back();
  const auto last = std::find_if(outcome.trace.rbegin(), outcome.trace.rend(), is_reached);
  return last == outcome.trace.rend() ? Improvement{0, 0, blocked} : *last;
}

std::optional<int> Summary::seeds_needed(const Duel& duel) const {
  if (duel.is_significant() || duel.depends) return std::nullopt;
  const std::optional<int> seeds = seeds_to_show(duel.test.effect, static_cast<int>(problems.size()),
                                                 static_cast<int>(overall.duels.size()));
  return seeds ? std::optional(std::max(*seeds, plan().seeds + 1)) : std::nullopt;
}

}  // namespace longmaze
