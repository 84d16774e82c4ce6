#include "search/report/plots.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/support/quantities.hpp"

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
  for (const ContenderSummary& contender : summary.overall.contenders)
    high = std::max(high, std::ranges::max(contender.scores));
  const double margin = std::max((high - low) / 20, summary.is_relative() ? 0.001 : 2);
  return {summary.is_relative() ? "score, as a share of the " + summary.reference_name() : "score, in steps",
          std::max(low - margin, 0.0), high + margin, false,
          summary.is_relative() ? percent_label : number_label};
}

Axis cost_axis(const Summary& summary, double low, double high) {
  return summary.costs_are_evaluations() ? Axis{"evaluations (log scale)", low, high, true, format_count}
                                         : Axis{"time (log scale)", low, high, true, format_seconds};
}

std::string convergence_plot(const Summary& summary, ChartWidth width) {
  // The first thousandth of a run would squeeze the part that tells configs apart.
  Sample grid = summary.shared_grid(summary.costs_are_evaluations());
  std::erase_if(grid, [last = grid.back()](double cost) { return cost < last / 1000; });
  std::vector<std::array<std::vector<Chart::Point>, 3>> quartiles(summary.overall.contenders.size());
  double low = INFINITY;
  for (std::size_t index = 0; index < quartiles.size(); ++index) {
    for (const double cost : grid) {
      Sample scores;
      for (const int run : summary.overall.contenders[index].runs) {
        scores.push_back(summary.scaled(summary.best_by(run, cost, summary.costs_are_evaluations()).score,
                                        summary.plan().slot(run).problem));
      }
      for (int part = 0; part < 3; ++part)
        quartiles[index][part].push_back({cost, quantile(scores, (part + 1) / 4.0)});
    }
    // Before its first layout a run has no score, which would stretch the axis down to 0.
    const auto scored =
        std::ranges::find_if(quartiles[index][0], [](Chart::Point point) { return point.y > 0; });
    low = std::min(low, scored == quartiles[index][0].end() ? 0 : scored->y);
  }
  Chart chart("Best score so far: the median, and the middle half of the runs",
              cost_axis(summary, grid.front(), grid.back() * 1.001), score_axis(summary, low),
              contender_names(summary), width);
  for (int index = 0; index < std::ssize(quartiles); ++index) {
    auto& [lower, median, upper] = quartiles[index];
    lower.insert(lower.end(), upper.rbegin(), upper.rend());
    chart.add_area(index, lower);
    chart.add_line(index, median);
  }
  return chart.svg();
}

std::string time_to_target_plot(const Summary& summary, ChartWidth width) {
  Axis cost = cost_axis(summary, INFINITY, summary.shared_grid(summary.costs_are_evaluations()).back());
  for (const ContenderSummary& contender : summary.overall.contenders)
    cost.low = std::min(cost.low, std::ranges::min(summary.attempts(contender), {}, &RunCost::cost).cost);
  cost.low = std::clamp(cost.low / 1.5, cost.high / 1e5, cost.high / 10);
  Chart chart("How soon runs reach the target", cost,
              {"runs that have reached it", 0, 1.02, false, percent_label}, contender_names(summary), width);
  for (int index = 0; index < std::ssize(summary.overall.contenders); ++index) {
    std::vector<RunCost> attempts = summary.attempts(summary.overall.contenders[index]);
    std::ranges::sort(attempts, {}, &RunCost::cost);
    std::vector<Chart::Point> points = {{cost.low, 0}};
    for (const RunCost& attempt : attempts) {
      if (!attempt.reached) continue;
      const double before = points.back().y;
      points.insert(points.end(), {{attempt.cost, before},
                                   {attempt.cost, before + 1.0 / static_cast<double>(attempts.size())}});
    }
    points.push_back({cost.high, points.back().y});
    chart.add_line(index, points);
  }
  return chart.svg();
}

std::string distribution_plot(const Summary& summary, ChartWidth width) {
  double low = INFINITY;
  for (const ContenderSummary& contender : summary.overall.contenders)
    low = std::min(low, std::ranges::min(contender.scores));
  Chart chart("Final scores: the median, the middle half, and dots sized by their runs",
              {"config", 0.5, static_cast<double>(summary.overall.contenders.size()) + 0.5},
              score_axis(summary, low), contender_names(summary, true), width);
  for (int index = 0; index < std::ssize(summary.overall.contenders); ++index) {
    const Sample& scores = summary.overall.contenders[index].scores;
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

std::vector<Plot> comparison_plots(const Summary& summary, ChartWidth width) {
  return {{"convergence.svg", convergence_plot(summary, width)},
          {"time-to-target.svg", time_to_target_plot(summary, width)},
          {"scores.svg", distribution_plot(summary, width)}};
}

}  // namespace longmaze
