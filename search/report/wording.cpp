#include "search/report/wording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/model/prices.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"
#include "search/report/tables.hpp"

namespace longmaze {
namespace {

/// The medians, where they agree with the verdict, which is about ranks.
std::string margin_text(const Summary& summary, const Duel& duel) {
  const Scoreboard& all = summary.overall;
  if (all.is_relative) {
    std::vector<std::string> behind;
    int ahead = 0;
    for (std::size_t index = 0; index < summary.problems.size(); ++index) {
      const Duel& there = summary.problems[index].duel(duel.first, duel.second);
      if (there.first != duel.first && there.test.effect > 0.5)
        behind.push_back(summary.plan().problems[index].name);
      ahead += there.first == duel.first && there.test.effect > 0.5 ? 1 : 0;
    }
    return fmt::format(
        " By the ranks of its runs it is ahead on {} of {} problems{}.{}", ahead, summary.problems.size(),
        behind.empty() ? "" : fmt::format(", and behind on {}, which may be chance", join(behind, ", ")),
        quantile(all.contenders[duel.first].scores, 0.5) < quantile(all.contenders[duel.second].scores, 0.5)
            ? " Its median over all problems is lower even so, since that mixes their scores."
            : "");
  }
  const auto median = [&](int side) {
    if (!duel.by_cost) return quantile(all.contenders[side].scores, 0.5);
    Sample costs;
    for (const RunCost& attempt : summary.attempts(all.contenders[side])) costs.push_back(attempt.cost);
    return quantile(costs, 0.5);
  };
  const double first = median(duel.first);
  const double second = median(duel.second);
  if (duel.by_cost && first < second) {
    return fmt::format(" Both always reach the target, in a median of {} against {}.",
                       cost_text(summary, first), cost_text(summary, second));
  }
  if (duel.by_cost || first <= second) return "";
  return fmt::format(" Its median score is {} against {}.", score_text(all, first), score_text(all, second));
}

std::string dependence_sentence(const Summary& summary, const Duel& duel) {
  std::vector<std::string> sides;
  for (const int side : {duel.first, duel.second}) {
    std::vector<std::string> won;
    for (std::size_t index = 0; index < summary.problems.size(); ++index) {
      const Duel& there = summary.problems[index].duel(duel.first, duel.second);
      if (there.is_significant() && there.first == side) won.push_back(summary.plan().problems[index].name);
    }
    sides.push_back(won.empty() ? fmt::format("{} is ahead over all problems", summary.name(side))
                                : fmt::format("{} is better on {}", summary.name(side), join(won, ", ")));
  }
  return fmt::format("The winner depends on the problem: {}.", join(sides, "; "));
}

std::string duel_sentence(const Summary& summary, const Duel& duel) {
  if (duel.depends) return dependence_sentence(summary, duel);
  // The interval knows nothing of ties or of other pairs, so at the margin it may differ from the test.
  const std::optional<Interval> interval = duel.test.effect_interval;
  const bool shown = interval && (interval->low > 0.5) == duel.is_decided();
  const std::string evidence = fmt::format(
      "wins {:.0f}% of pairs of runs{}; p = {:.2g}", 100 * duel.test.effect,
      shown ? fmt::format(" ({:.0f}% to {:.0f}%)", 100 * interval->low, 100 * interval->high) : "",
      duel.adjusted_p_value);
  const std::string& first = summary.name(duel.first);
  const std::string& second = summary.name(duel.second);
  return duel.is_decided()
             ? fmt::format("{} is better than {}: it {}.{}", first, second, evidence,
                           margin_text(summary, duel))
             : fmt::format("These runs cannot tell {0} from {1}: {0} {2}.", first, second, evidence);
}

std::string ranking_headline(const Summary& summary) {
  const Scoreboard& all = summary.overall;
  const int leader = all.ranking.front();
  const auto beaten = std::ranges::count_if(
      all.duels, [&](const Duel& duel) { return duel.first == leader && duel.is_decided(); });
  const auto others = std::ssize(all.contenders) - 1;
  if (beaten == others)
    return fmt::format("{} is better than each of the other {} configs.", summary.name(leader), others);
  return fmt::format("{} ranks first, {} of the other {} configs.", summary.name(leader),
                     beaten == 0 ? "but is not shown to be better than any"
                                 : fmt::format("and is shown to be better than {}", beaten),
                     others);
}

/// What more seeds could settle, for the open duel of the leader that is easiest to settle.
std::optional<std::string> seeds_sentence(const Summary& summary) {
  const Scoreboard& all = summary.overall;
  const Duel* easiest = nullptr;
  for (const Duel& duel : all.duels) {
    const bool open = (duel.first == all.ranking.front() || duel.second == all.ranking.front()) &&
                      summary.seeds_needed(duel);
    if (open && (easiest == nullptr || duel.test.effect > easiest->test.effect)) easiest = &duel;
  }
  const int fewest =
      fewest_seeds(static_cast<int>(summary.problems.size()), static_cast<int>(all.duels.size()));
  std::vector<std::string> parts;
  if (summary.plan().seeds < fewest)
    parts.push_back(fmt::format("No verdict is possible with fewer than {} seeds.", fewest));
  if (easiest != nullptr) {
    parts.push_back(
        fmt::format("If the gap between {} and {} is as large as it looks, --seeds {} would likely show it.",
                    summary.name(easiest->first), summary.name(easiest->second),
                    summary.seeds_needed(*easiest).value_or(fewest)));
  }
  if (parts.empty()) return std::nullopt;
  return join(parts, " ") + " Raising --seeds adds only the missing runs.";
}

/// For each outside command that failed: how often, and its commonest cause.
void add_failures(const Summary& summary, std::vector<std::string>& sentences) {
  for (int index = 0; index < std::ssize(summary.overall.contenders); ++index) {
    const std::vector<int>& runs = summary.overall.contenders[index].runs;
    std::map<std::string, int> causes;
    for (const int run : runs) ++causes[summary.comparison.outcome(run).failure];
    const std::int64_t failed = std::ssize(runs) - causes[""];
    causes.erase("");
    if (failed == 0) continue;
    const auto commonest =
        std::ranges::max_element(causes, {}, [](const auto& cause) { return cause.second; });
    sentences.push_back(fmt::format("{} failed in {} of {}, which rank last. In {} of them {}.",
                                    summary.name(index), failed, counted(std::ssize(runs), "run"),
                                    commonest->second, commonest->first));
  }
}

}  // namespace

std::vector<std::string> setup_sentences(const Summary& summary) {
  const ComparisonPlan& plan = summary.plan();
  std::vector<std::string> limits;
  if (plan.limits.seconds) limits.push_back(format_seconds(*plan.limits.seconds));
  if (plan.limits.evaluations)
    limits.push_back(format_count(static_cast<double>(*plan.limits.evaluations)) + " evaluations");
  const std::string where =
      summary.is_relative() ? counted(std::ssize(plan.problems), "problem") : plan.problems.front().name;
  std::vector<std::string> sentences = {fmt::format(
      "{} on {}, with {} each. A run has {} and up to {}.", counted(std::ssize(plan.contenders), "config"),
      where, counted(plan.seeds, "seed"), counted(plan.workers, "worker"), join(limits, " or "))};
  if (summary.is_relative())
    sentences.push_back(
        fmt::format("Scores are shares of each problem's {} score.", summary.reference_name()));
  if (plan.limits.target) {
    sentences.push_back(fmt::format("The target is {}.", format_steps(*plan.limits.target)));
  } else if (summary.is_relative()) {
    sentences.emplace_back("The target is that score.");
  } else {
    sentences.push_back(fmt::format("The target is {}, the best score {}.",
                                    format_steps(summary.targets.front()),
                                    plan.problems.front().best_known ? "known" : "found"));
  }
  sentences.push_back(
      fmt::format("Brackets hold 95% confidence intervals. A median has one from {0} runs on, and a cost "
                  "from {0} successes.",
                  fewest_for_interval));
  if (summary.overall.duels.size() * summary.problems.size() > 1)
    sentences.emplace_back("All p-values have Holm's correction.");
  return sentences;
}

std::vector<std::string> verdict_sentences(const Summary& summary) {
  const Scoreboard& all = summary.overall;
  std::vector<std::string> sentences;
  if (all.duels.empty()) sentences.emplace_back("There is no verdict on one config alone.");
  if (all.duels.size() > 1) sentences.push_back(ranking_headline(summary));
  for (std::size_t rank = 1; rank < all.ranking.size(); ++rank) {
    const Duel& duel = all.duel(all.ranking.front(), all.ranking[rank]);
    if (rank == 1 || (duel.depends && sentences.size() < 5))
      sentences.push_back(duel_sentence(summary, duel));
  }
  if (const auto seeds = all.duels.empty() ? std::nullopt : seeds_sentence(summary))
    sentences.push_back(*seeds);
  add_failures(summary, sentences);
  return sentences;
}

std::string currency_warning(const Summary& summary) {
  const std::vector<Contender>& contenders = summary.plan().contenders;
  const auto is_unlike = [&](const Contender& other) {
    return other.config.strategy() != contenders.front().config.strategy();
  };
  if (!summary.costs_are_evaluations() || std::ranges::none_of(contenders, is_unlike)) return "";
  return "Warning: evaluations are no common currency between unlike strategies. Compare those under --time "
         "alone.";
}

std::string summary_text(const Summary& summary) {
  std::string text;
  for (const std::string& sentence : setup_sentences(summary)) text += printable(sentence) + '\n';
  for (const TextTable& table : comparison_tables(summary)) text += '\n' + aligned_text(table);
  text += '\n';
  for (const std::string& sentence : verdict_sentences(summary)) text += printable(sentence) + '\n';
  const std::string warning = currency_warning(summary);
  return warning.empty() ? text : text + warning + '\n';
}

}  // namespace longmaze
