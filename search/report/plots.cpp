#include "search/report/plots.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/support/quantities.hpp"
#include "search/report/chart.hpp"

namespace longmaze {
namespace {

std::string number_label(double value) { return fmt::format("{:.7g}", value); }
std::string percent_label(double value) { return fmt::format("{:.5g}%", 100 * value); }

std::vector<std::string> contender_names(const Summary& summary, bool numbered = false) {
  std::vector<std::string> names;
  for (const Contender& contender : summary.plan().contenders) {
    names.push_back(numbered ? fmt::format("{}: {}", names.size() + 1, contender.name) : contender.name);
  }
  return names;
}

Axis score_axis(const Summary& summary, double low) {
  double high = low;
  for (const ContenderSummary& contender : summary.contenders)
    high = std::max(high, std::ranges::max(contender.scores));
  const double margin = std::max((high - low) / 20, summary.is_relative() ? 0.001 : 2);
  return {summary.is_relative() ? "score, as a share of the best known" : "score, in steps",
          std::max(low - margin, 0.0), high + margin, false,
          summary.is_relative() ? percent_label : number_label};
}

std::string convergence_plot(const Summary& summary) {
  // The first thousandth of a run would squeeze the part that tells configs apart.
  std::vector<std::int64_t> grid = shared_grid(summary.comparison);
  std::erase_if(grid, [last = grid.back()](std::int64_t count) { return count < last / 1000; });
  std::vector<std::array<std::vector<Chart::Point>, 3>> quartiles(summary.contenders.size());
  double low = INFINITY;
  for (std::size_t index = 0; index < quartiles.size(); ++index) {
    for (const std::int64_t count : grid) {
      Sample scores;
      for (const int run : summary.contenders[index].runs) {
        scores.push_back(summary.scaled(summary.comparison.outcome(run).score_after(count),
                                        summary.plan().slot(run).problem));
      }
      for (int part = 0; part < 3; ++part)
        quartiles[index][part].push_back({static_cast<double>(count), quantile(scores, (part + 1) / 4.0)});
    }
    low = std::min(low, quartiles[index][0].front().y);
  }
  Chart chart("Best score so far: the median, and the middle half of the runs",
              {"evaluations (log scale)", static_cast<double>(grid.front()),
               static_cast<double>(grid.back() + 1), true, format_count},
              score_axis(summary, low), contender_names(summary));
  for (int index = 0; index < std::ssize(quartiles); ++index) {
    auto& [lower, median, upper] = quartiles[index];
    lower.insert(lower.end(), upper.rbegin(), upper.rend());
    chart.add_area(index, lower);
    chart.add_line(index, median);
  }
  return chart.svg();
}

std::string time_to_target_plot(const Summary& summary) {
  Axis time = {"time (log scale)", INFINITY, 1e-4, true, format_seconds};
  for (int run = 0; run < summary.plan().runs(); ++run)
    time.high = std::max(time.high, summary.comparison.outcome(run).seconds);
  for (const ContenderSummary& contender : summary.contenders)
    time.low = std::min(time.low, std::ranges::min(contender.seconds, {}, &Attempt::cost).cost);
  time.low = std::clamp(time.low / 1.5, time.high / 1e5, time.high / 10);
  Chart chart("How soon runs reach the target", time,
              {"runs that have reached it", 0, 1.02, false, percent_label}, contender_names(summary));
  for (int index = 0; index < std::ssize(summary.contenders); ++index) {
    std::vector<Attempt> attempts = summary.contenders[index].seconds;
    std::ranges::sort(attempts, {}, &Attempt::cost);
    std::vector<Chart::Point> points = {{time.low, 0}};
    for (const Attempt& attempt : attempts) {
      if (!attempt.reached) continue;
      const double before = points.back().y;
      points.insert(points.end(), {{attempt.cost, before},
                                   {attempt.cost, before + 1.0 / static_cast<double>(attempts.size())}});
    }
    points.push_back({time.high, points.back().y});
    chart.add_line(index, points);
  }
  return chart.svg();
}

std::string distribution_plot(const Summary& summary) {
  double low = INFINITY;
  for (const ContenderSummary& contender : summary.contenders)
    low = std::min(low, std::ranges::min(contender.scores));
  Chart chart("Final scores: the median, the middle half, and dots sized by their runs",
              {"config", 0.5, static_cast<double>(summary.contenders.size()) + 0.5}, score_axis(summary, low),
              contender_names(summary, true));
  for (int index = 0; index < std::ssize(summary.contenders); ++index) {
    const Sample& scores = summary.contenders[index].scores;
    const double x = index + 1;
    const double lower = quantile(scores, 0.25), median = quantile(scores, 0.5),
                 upper = quantile(scores, 0.75);
    chart.add_area(index, {{x - 0.3, lower}, {x + 0.3, lower}, {x + 0.3, upper}, {x - 0.3, upper}});
    chart.add_line(index, {{x - 0.3, median}, {x + 0.3, median}});
    std::map<double, int> counts;
    for (const double score : scores) ++counts[score];
    for (const auto& [score, count] : counts)
      chart.add_dot(index, {x, score}, 1.5 + 9 * std::sqrt(count / static_cast<double>(scores.size())));
    chart.add_label(x, std::to_string(index + 1));
  }
  return chart.svg();
}

}  // namespace

std::vector<std::int64_t> shared_grid(const Comparison& comparison) {
  std::int64_t last = 1;
  for (int run = 0; run < comparison.plan().runs(); ++run)
    last = std::max(last, comparison.outcome(run).evaluations);
  return evaluation_grid(last);
}

std::vector<Plot> comparison_plots(const Summary& summary) {
  return {{"convergence.svg", convergence_plot(summary)},
          {"time-to-target.svg", time_to_target_plot(summary)},
          {"scores.svg", distribution_plot(summary)}};
}

}  // namespace longmaze
