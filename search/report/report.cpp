#include "search/report/report.hpp"

#include "core/formats/escape.hpp"
#include "core/formats/json.hpp"
#include "core/model/prices.hpp"
#include "core/pictures/picture.hpp"
#include "core/support/files.hpp"
#include "core/support/words.hpp"
#include "search/report/data_files.hpp"
#include "search/report/plots.hpp"
#include "search/report/tables.hpp"
#include "search/report/wording.hpp"

namespace longmaze {
namespace {

constexpr std::string_view report_head = R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>longmaze comparison</title>
<style>
body { font: 16px/1.5 sans-serif; color: #222; max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
p, h2, h3, figcaption { overflow-wrap: anywhere }
h3 { font-size: 1rem; margin: 1.5rem 0 0 }
.table { overflow-x: auto }
table { border-collapse: collapse }
th, td { text-align: left; padding: .25rem 1.2rem .25rem 0; border-bottom: 1px solid #ddd }
svg { max-width: 100%; height: auto }
figure { display: inline-block; vertical-align: top; max-width: 28rem; margin: 0 1rem 1rem 0 }
.narrow { display: none }
@media (max-width: 680px) {
  .wide { display: none }
  .narrow { display: block }
  table { font-size: 13px; line-height: 1.3; width: 100% }
  th, td { padding-right: .4rem; vertical-align: top }
  td:first-child { overflow-wrap: anywhere; min-width: 4.5rem }
  figure { margin-right: 0 }
}
</style>
<h1>longmaze comparison</h1>
)";

std::string element(std::string_view tag, std::string_view text) {
  return fmt::format("<{0}>{1}</{0}>\n", tag, escape_markup(text));
}

std::string table_html(const TextTable& table) {
  std::string html = element("h3", table.title) + "<div class=\"table\"><table>";
  for (const auto& row : table.rows) {
    html += "<tr>";
    for (const std::string& cell : row) html += element(&row == &table.rows.front() ? "th" : "td", cell);
  }
  return html + "</table></div>\n";
}

std::string report_html(const Summary& summary) {
  const ComparisonPlan& plan = summary.plan();
  std::string html = std::string(report_head) + element("h2", "Verdict");
  for (const std::string& sentence : verdict_sentences(summary)) html += element("p", sentence);
  html += element("p", currency_warning(summary)) + element("h2", "Figures") +
          element("p", join(setup_sentences(summary), " "));
  for (const TextTable& table : comparison_tables(summary)) html += table_html(table);
  html += element("p",
                  "An expected cost is that of running again and again until the target is reached, failed "
                  "runs included.");
  for (const auto& [style, width] : {std::pair("wide", ChartWidth::wide), {"narrow", ChartWidth::narrow}}) {
    for (const Plot& plot : comparison_plots(summary, width))
      html += fmt::format("<p class=\"{}\">{}</p>\n", style, plot.svg);
  }
  for (int problem = 0; problem < std::ssize(plan.problems); ++problem) {
    html += element("h2", "Best mazes: " + plan.problems[problem].name);
    for (const int contender : summary.overall.ranking) {
      const Scored& best = summary.comparison.best(contender, problem);
      if (best.score == blocked) continue;
      html += fmt::format(
          "<figure>{}{}</figure>\n",
          element("figcaption", fmt::format("{}: {}", summary.name(contender),
                                            format_score(plan.problems[problem].problem, best.score))),
          maze_svg({plan.problems[problem].problem, best.layout}, {.numbers = false, .caption = false}));
    }
  }
  html += element("h2", "Configs");
  for (const Contender& contender : plan.contenders)
    html += element("p", fmt::format("{}: {}", contender.name, json_line(contender.to_json())));
  return html + "</html>\n";
}

}  // namespace

void write_report(const Summary& summary, const std::filesystem::path& folder) {
  for (const Plot& plot : comparison_plots(summary, ChartWidth::wide))
    write_file(folder / plot.file, plot.svg);
  write_file(folder / "report.html", report_html(summary));
  write_file(folder / "runs.csv", runs_csv(summary));
  write_file(folder / "traces.csv", traces_csv(summary));
  write_file(folder / "summary.json", json_file_text(summary_to_json(summary)));
  Json winner = json_header("longmaze-config", 1);
  winner["description"] = verdict_sentences(summary).front();
  winner.update(summary.plan().contenders[summary.overall.ranking.front()].to_json());
  write_file(folder / winner_file, json_file_text(winner));
}

}  // namespace longmaze
