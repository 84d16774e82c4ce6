#include "search/report/report.hpp"

#include <cmath>

#include "core/formats/escape.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/pictures/svg.hpp"
#include "core/support/files.hpp"
#include "core/support/words.hpp"
#include "search/report/plots.hpp"
#include "search/report/wording.hpp"

namespace longmaze {
namespace {

constexpr std::string_view report_head = R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>longmaze comparison</title>
<style>
body { font: 16px/1.5 sans-serif; color: #222; max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
p { overflow-wrap: anywhere }
table { border-collapse: collapse; margin: 1rem 0 }
th, td { text-align: left; padding: .25rem 1.2rem .25rem 0; border-bottom: 1px solid #ddd }
svg { max-width: 100%; height: auto }
figure { display: inline-block; vertical-align: top; max-width: 28rem; margin: 0 1rem 1rem 0 }
</style>
<h1>longmaze comparison</h1>
)";

std::string element(std::string_view tag, std::string_view text) {
  return fmt::format("<{0}>{1}</{0}>\n", tag, escape_markup(text));
}

std::string table_html(const TextTable& table) {
  std::string html = "<table>";
  for (const auto& row : table) {
    html += "<tr>";
    for (const std::string& cell : row) html += element(&row == &table.front() ? "th" : "td", cell);
  }
  return html + "</table>\n";
}

std::string report_html(const Summary& summary, const std::vector<Plot>& plots) {
  const ComparisonPlan& plan = summary.plan();
  std::string html =
      std::string(report_head) + element("p", join(setup_sentences(summary), " ")) + element("h2", "Verdict");
  for (const std::string& sentence : verdict_sentences(summary)) html += element("p", sentence);
  html += element("p", currency_warning(summary)) + element("h2", "Figures") +
          table_html(score_table(summary)) + table_html(target_table(summary));
  html += element("p",
                  "An expected cost is that of running again and again until the target is reached, failed "
                  "runs included.");
  for (const Plot& plot : plots) html += fmt::format("<p>{}</p>\n", plot.svg);
  for (int problem = 0; problem < std::ssize(plan.problems); ++problem) {
    html += element("h2", "Best mazes: " + plan.problems[problem].name);
    for (int contender = 0; contender < std::ssize(plan.contenders); ++contender) {
      const Scored& best = summary.comparison.best(contender, problem);
      if (best.score == blocked) continue;
      html += fmt::format(
          "<figure>{}{}</figure>\n",
          element("figcaption", fmt::format("{}: {}", plan.contenders[contender].name, best.score)),
          maze_svg({plan.problems[problem].problem, best.layout}, {.numbers = false, .caption = false}));
    }
  }
  html += element("h2", "Configs");
  for (const Contender& contender : plan.contenders)
    html += element("p", fmt::format("{}: {}", contender.name, json_line(contender.config.to_json())));
  return html + "</html>\n";
}

template <class Value>
std::string field_or_blank(const std::optional<Value>& value) {
  return value ? fmt::format("{}", *value) : "";
}

std::string runs_csv(const Summary& summary) {
  const ComparisonPlan& plan = summary.plan();
  std::string csv =
      "config,problem,seed,score,evaluations,seconds,target,reached,evaluations_to_target,seconds_to_"
      "target\n";
  for (const ContenderSummary& contender : summary.contenders) {
    for (std::size_t index = 0; index < contender.runs.size(); ++index) {
      const ComparisonPlan::Slot slot = plan.slot(contender.runs[index]);
      const RunOutcome& outcome = summary.comparison.outcome(contender.runs[index]);
      const bool reached = contender.seconds[index].reached;
      csv += fmt::format(
          "{},{},{},{},{},{:.6f},{},{:d},{}\n", csv_field(plan.contenders[slot.contender].name),
          csv_field(plan.problems[slot.problem].name), plan.first_seed + slot.seed,
          outcome.score == blocked ? "" : fmt::format("{}", outcome.score), outcome.evaluations,
          outcome.seconds, summary.targets[slot.problem], reached,
          reached
              ? fmt::format("{:.0f},{:.6f}", contender.evaluations[index].cost, contender.seconds[index].cost)
              : ",");
    }
  }
  return csv;
}

/// Temperature, current score, and the share of moves accepted since the row before.
std::string readings_fields(const RunOutcome& outcome, const std::vector<std::int64_t>& grid, std::size_t row,
                            int workers) {
  if (row >= outcome.readings.size() || grid[row] > outcome.evaluations) return ",,,";
  const Readings& readings = outcome.readings[row];
  const std::int64_t accepted = readings.accepted - (row > 0 ? outcome.readings[row - 1].accepted : 0);
  const double tried = static_cast<double>(grid[row] - (row > 0 ? grid[row - 1] : 0)) / workers;
  const bool has_rate = readings.temperature && accepted >= 0;
  return fmt::format(",{},{},{}", field_or_blank(readings.temperature),
                     field_or_blank(readings.current_score),
                     has_rate ? fmt::format("{:.4g}", static_cast<double>(accepted) / tried) : "");
}

std::string traces_csv(const Comparison& comparison) {
  const ComparisonPlan& plan = comparison.plan();
  const std::vector<std::int64_t> grid = shared_grid(comparison);
  std::string csv = fmt::format("neval,fval,fname,algname,dim,run{}\n",
                                plan.takes_readings ? ",temperature,current,acceptance" : "");
  for (int run = 0; run < plan.runs(); ++run) {
    const ComparisonPlan::Slot slot = plan.slot(run);
    const SuiteProblem& entry = plan.problems[slot.problem];
    const std::string names =
        fmt::format("{},{},{},{}", csv_field(entry.name), csv_field(plan.contenders[slot.contender].name),
                    entry.problem.size.cells(), slot.seed + 1);
    for (std::size_t row = 0; row < grid.size(); ++row) {
      fmt::format_to(
          std::back_inserter(csv), "{},{},{}{}\n", grid[row],
          std::max(comparison.outcome(run).score_after(grid[row]), 0.0), names,
          plan.takes_readings ? readings_fields(comparison.outcome(run), grid, row, plan.workers) : "");
    }
  }
  return csv;
}

Json interval_json(Interval interval) {
  return {interval.low, std::isinf(interval.high) ? Json() : Json(interval.high)};
}

Json contender_json(const Summary& summary, int index) {
  const ContenderSummary& contender = summary.contenders[index];
  const double best = quantile(contender.scores, 1);
  Json json = {{"name", summary.plan().contenders[index].name},
               {"runs", contender.runs.size()},
               {"best", summary.is_relative() ? Json(best) : Json(std::lround(best))},
               {"median", quantile(contender.scores, 0.5)},
               {"median_interval", interval_json(contender.median_interval)},
               {"quartiles", {quantile(contender.scores, 0.25), quantile(contender.scores, 0.75)}},
               {"successes", contender.successes},
               {"success_interval", interval_json(contender.success_interval)}};
  for (const auto& [key, cost] : {std::pair("expected_seconds", contender.expected_seconds),
                                  {"expected_evaluations", contender.expected_evaluations}}) {
    json[key] = cost ? Json(cost->value) : Json();
    json[fmt::format("{}_interval", key)] = cost ? interval_json(cost->interval) : Json();
  }
  json["config"] = summary.plan().contenders[index].config.to_json();
  return json;
}

}  // namespace

Json summary_to_json(const Summary& summary) {
  const ComparisonPlan& plan = summary.plan();
  Json json = json_header("longmaze-summary", 1);
  json.update({{"relative", summary.is_relative()},
               {"cost", summary.costs_are_evaluations() ? "evaluations" : "seconds"},
               {"pairs", Json::array()}});
  for (int index = 0; index < std::ssize(plan.contenders); ++index)
    json["configs"].push_back(contender_json(summary, index));
  for (std::size_t index = 0; index < plan.problems.size(); ++index) {
    json["problems"].push_back({{"name", plan.problems[index].name},
                                {"reference", steps_json(summary.references[index])},
                                {"target", steps_json(summary.targets[index])}});
  }
  for (const Duel& duel : summary.duels) {
    json["pairs"].push_back(
        {{"first", plan.contenders[duel.first].name},
         {"second", plan.contenders[duel.second].name},
         {"p_value", duel.test.p_value},
         {"adjusted_p_value", duel.adjusted_p_value},
         {"effect", duel.test.effect},
         {"effect_interval", interval_json(duel.test.effect_interval)},
         {"judged_on", duel.by_cost ? "cost" : "score"},
         {"better", duel.is_decided() ? Json(plan.contenders[duel.first].name) : Json()}});
  }
  json["verdict"] = verdict_sentences(summary);
  if (const std::string warning = currency_warning(summary); !warning.empty()) json["warning"] = warning;
  return json;
}

void write_report(const Summary& summary, const std::filesystem::path& folder) {
  const std::vector<Plot> plots = comparison_plots(summary);
  for (const Plot& plot : plots) write_file(folder / plot.file, plot.svg);
  write_file(folder / "report.html", report_html(summary, plots));
  write_file(folder / "runs.csv", runs_csv(summary));
  write_file(folder / "traces.csv", traces_csv(summary.comparison));
  write_file(folder / "summary.json", json_file_text(summary_to_json(summary)));
}

}  // namespace longmaze
