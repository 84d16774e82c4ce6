#include "search/report/tables.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

struct TableColumn {
  std::string heading;
  std::function<std::string(const ContenderSummary&, int index)> cell;
};

std::string whole_percent(double share) { return fmt::format("{:.0f}%", 100 * share); }

std::string with_interval(double value, const std::optional<Interval>& interval,
                          const std::function<std::string(double)>& format) {
  if (!interval) return format(value);
  return fmt::format("{} ({} to {})", format(value), format(interval->low),
                     std::isinf(interval->high) ? "never" : format(interval->high));
}

TableColumn quantile_column(const std::string& heading, const Scoreboard& scoreboard, const Sample& shares) {
  return {heading, [&scoreboard, shares](const ContenderSummary& contender, int) {
            std::vector<std::string> texts;
            for (const double share : shares)
              texts.push_back(score_text(scoreboard, quantile(contender.scores, share)));
            return join(texts, " to ");
          }};
}

TableColumn median_column(const Scoreboard& scoreboard) {
  return {"median", [&](const ContenderSummary& contender, int) {
            return with_interval(quantile(contender.scores, 0.5), contender.median_interval,
                                 [&](double score) { return score_text(scoreboard, score); });
          }};
}

TableColumn reach_column() {
  return {"reach the target", [](const ContenderSummary& contender, int) {
            return with_interval(contender.successes / static_cast<double>(contender.runs.size()),
                                 contender.success_interval, whole_percent);
          }};
}

TableColumn cost_column(const Scoreboard& scoreboard, bool evaluations) {
  return {evaluations ? "expected evaluations" : "expected time",
          [&scoreboard, evaluations](const ContenderSummary& contender, int) -> std::string {
            const std::optional<ExpectedCost>& cost =
                evaluations ? contender.expected_evaluations : contender.expected_seconds;
            if (!cost)
              return scoreboard.is_relative && contender.successes > 0 ? "some never reached"
                                                                       : "never reached";
            return with_interval(cost->value, cost->interval, evaluations ? format_count : format_seconds);
          }};
}

TableColumn verdict_column(const Scoreboard& scoreboard) {
  return {
      "against the first", [&](const ContenderSummary&, int index) -> std::string {
        if (index == scoreboard.ranking.front()) return "";
        const Duel& duel = scoreboard.duel(scoreboard.ranking.front(), index);
        if (duel.depends) return "depends on the problem";
        const char* verdict = !duel.is_decided() ? "cannot tell" : duel.first == index ? "better" : "worse";
        return fmt::format("{} (p = {:.2g})", verdict, duel.adjusted_p_value);
      }};
}

TextTable table_of(const std::string& title, const Summary& summary, const Scoreboard& scoreboard,
                   const std::vector<TableColumn>& columns) {
  TextTable table = {title, {{"config"}}};
  for (const TableColumn& column : columns) table.rows[0].push_back(column.heading);
  for (const int index : scoreboard.ranking) {
    table.rows.push_back({summary.name(index)});
    for (const TableColumn& column : columns)
      table.rows.back().push_back(column.cell(scoreboard.contenders[index], index));
  }
  return table;
}

}  // namespace

std::string score_text(const Scoreboard& scoreboard, double score) {
  return scoreboard.is_relative ? fmt::format("{:.2f}%", 100 * score)
                                : fmt::format("{}", std::round(100 * score) / 100);
}

std::string cost_text(const Summary& summary, double cost) {
  return summary.costs_are_evaluations() ? format_count(cost) + " evaluations" : format_seconds(cost);
}

std::vector<TextTable> comparison_tables(const Summary& summary) {
  const Scoreboard& all = summary.overall;
  std::vector<TextTable> tables;
  if (all.contenders.size() > 2) {
    const TableColumn rank = {
        "rank", [&](const ContenderSummary& contender, int) {
          return std::to_string(1 + std::ranges::count_if(all.contenders, [&](const ContenderSummary& other) {
                                  return other.wins > contender.wins;
                                }));
        }};
    const TableColumn wins = {"pairs of runs won", [](const ContenderSummary& contender, int) {
                                return whole_percent(contender.wins);
                              }};
    tables.push_back(table_of("Ranking", summary, all, {rank, wins, verdict_column(all)}));
  }
  tables.push_back(table_of("Scores", summary, all,
                            {quantile_column("best", all, {1}), median_column(all),
                             quantile_column("quartiles", all, {0.25, 0.75})}));
  tables.push_back(table_of(all.is_relative ? "Costs, as means over the problems" : "Costs", summary, all,
                            {reach_column(), cost_column(all, false), cost_column(all, true)}));
  for (std::size_t index = 0; all.is_relative && index < summary.problems.size(); ++index) {
    const Scoreboard& problem = summary.problems[index];
    std::vector columns = {median_column(problem), reach_column(),
                           cost_column(problem, summary.costs_are_evaluations())};
    if (all.contenders.size() > 1) columns.push_back(verdict_column(problem));
    tables.push_back(table_of(fmt::format("{}, with the target {}", summary.plan().problems[index].name,
                                          score_text(problem, summary.targets[index])),
                              summary, problem, columns));
  }
  return tables;
}

std::string aligned_text(const TextTable& table) {
  std::vector<std::size_t> widths(table.rows.front().size());
  for (const auto& row : table.rows) {
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], row[column].size());
  }
  std::string text = printable(table.title) + '\n';
  for (const auto& row : table.rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column)
      line += fmt::format("{:{}}  ", printable(row[column]), widths[column]);
    text += fmt::format("  {}\n", trim(line));
  }
  return text;
}

}  // namespace longmaze
