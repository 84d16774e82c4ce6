#include "search/report/wording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

std::string score_text(const Summary& summary, double score) {
  return summary.is_relative() ? fmt::format("{:.2f}%", 100 * score)
                               : fmt::format("{}", std::round(100 * score) / 100);
}

std::string cost_text(const std::optional<ExpectedCost>& cost, std::string (*format)(double)) {
  if (!cost) return "never reached";
  return fmt::format("{} ({} to {})", format(cost->value), format(cost->interval.low),
                     std::isinf(cost->interval.high) ? "never" : format(cost->interval.high));
}

std::string margin_text(const Summary& summary, const Duel& duel) {
  const ContenderSummary& first = summary.contenders[duel.first];
  const ContenderSummary& second = summary.contenders[duel.second];
  const auto mean = [&](const Sample& scores) {
    return score_text(
        summary, std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size()));
  };
  if (!duel.by_cost)
    return fmt::format("its mean score is {} against {}, and {} of its runs reach the target against {}",
                       mean(first.scores), mean(second.scores), first.successes, second.successes);
  const auto cost = [&](const ContenderSummary& side) {
    return summary.costs_are_evaluations() ? format_count(side.expected_evaluations->value) + " evaluations"
                                           : format_seconds(side.expected_seconds->value);
  };
  return fmt::format("both always reach the target, and it takes {} against {} on average", cost(first),
                     cost(second));
}

int leader_of(const Summary& summary) {
  Sample wins(summary.contenders.size());
  for (const Duel& duel : summary.duels) {
    wins[duel.first] += duel.test.effect;
    wins[duel.second] += 1 - duel.test.effect;
  }
  return static_cast<int>(std::ranges::max_element(wins) - wins.begin());
}

std::string aligned(const TextTable& table) {
  std::vector<std::size_t> widths(table.front().size());
  for (const auto& row : table) {
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], row[column].size());
  }
  std::string text;
  for (const auto& row : table) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column)
      line += fmt::format("{:{}}  ", printable(row[column]), widths[column]);
    text += fmt::format("{}\n", trim(line));
  }
  return text;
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
  if (summary.is_relative()) sentences.emplace_back("Scores are shares of each problem's best known score.");
  if (plan.limits.target) {
    sentences.push_back(fmt::format("The target is {}.", *plan.limits.target));
  } else if (summary.is_relative()) {
    sentences.emplace_back("The target is that score.");
  } else {
    sentences.push_back(fmt::format("The target is {}, the best score {}.", summary.targets.front(),
                                    plan.problems.front().best_known ? "known" : "found"));
  }
  sentences.emplace_back("Brackets hold 95% confidence intervals.");
  return sentences;
}

TextTable score_table(const Summary& summary) {
  TextTable table = {{"config", "runs", "best", "median", "quartiles"}};
  for (std::size_t index = 0; index < summary.contenders.size(); ++index) {
    const ContenderSummary& contender = summary.contenders[index];
    const auto at = [&](double share) { return score_text(summary, quantile(contender.scores, share)); };
    table.push_back({summary.plan().contenders[index].name, std::to_string(contender.runs.size()), at(1),
                     fmt::format("{} ({} to {})", at(0.5), score_text(summary, contender.median_interval.low),
                                 score_text(summary, contender.median_interval.high)),
                     fmt::format("{} to {}", at(0.25), at(0.75))});
  }
  return table;
}

TextTable target_table(const Summary& summary) {
  TextTable table = {{"config", "reach the target", "expected time", "expected evaluations"}};
  for (std::size_t index = 0; index < summary.contenders.size(); ++index) {
    const ContenderSummary& contender = summary.contenders[index];
    table.push_back({summary.plan().contenders[index].name,
                     fmt::format("{:.0f}% ({:.0f}% to {:.0f}%)",
                                 100.0 * contender.successes / static_cast<double>(contender.runs.size()),
                                 100 * contender.success_interval.low, 100 * contender.success_interval.high),
                     cost_text(contender.expected_seconds, format_seconds),
                     cost_text(contender.expected_evaluations, format_count)});
  }
  return table;
}

std::vector<std::string> verdict_sentences(const Summary& summary) {
  std::vector<std::string> sentences;
  const std::optional<int> leader =
      summary.contenders.size() > 3 ? std::optional(leader_of(summary)) : std::nullopt;
  for (const Duel& duel : summary.duels) {
    if (leader && duel.first != leader && duel.second != leader) continue;
    const std::string& first = summary.plan().contenders[duel.first].name;
    const std::string& second = summary.plan().contenders[duel.second].name;
    const std::string evidence =
        fmt::format("wins {:.0f}% of pairs of runs ({:.0f}% to {:.0f}%); p = {:.2g} after Holm's correction",
                    100 * duel.test.effect, 100 * duel.test.effect_interval.low,
                    100 * duel.test.effect_interval.high, duel.adjusted_p_value);
    sentences.push_back(duel.is_decided() ? fmt::format("{} is better than {}: {}. It {}.", first, second,
                                                        margin_text(summary, duel), evidence)
                                          : fmt::format("These runs cannot tell {0} from {1}: {0} {2}.",
                                                        first, second, evidence));
  }
  if (leader)
    sentences.emplace_back("These are the pairs of the config that wins most; summary.json has all.");
  if (sentences.empty()) sentences.emplace_back("There is no verdict on one config alone.");
  return sentences;
}

std::string currency_warning(const Summary& summary) {
  const std::vector<Contender>& contenders = summary.plan().contenders;
  const auto is_unlike = [&](const Contender& other) {
    return other.config.strategy() != contenders.front().config.strategy();
  };
  if (std::ranges::none_of(contenders, is_unlike)) return "";
  return "Warning: evaluations are no common currency between unlike strategies. Compare those under --time.";
}

std::string summary_text(const Summary& summary) {
  std::string text;
  for (const std::string& sentence : setup_sentences(summary)) text += printable(sentence) + '\n';
  text += fmt::format("\n{}\n{}\n", aligned(score_table(summary)), aligned(target_table(summary)));
  for (const std::string& sentence : verdict_sentences(summary)) text += printable(sentence) + '\n';
  const std::string warning = currency_warning(summary);
  return warning.empty() ? text : text + warning + '\n';
}

}  // namespace longmaze
