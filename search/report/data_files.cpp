#include "search/report/data_files.hpp"

#include <algorithm>
#include <cmath>

#include "core/formats/escape.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "search/report/wording.hpp"

namespace longmaze {
namespace {

template <class Value>
std::string field_or_blank(const std::optional<Value>& value) {
  return value ? fmt::format("{}", *value) : "";
}

/// Temperature, current score, and the share of moves accepted since the reading before. `counts` are the
/// evaluations at which readings are taken.
std::string readings_fields(const Summary& summary, const RunOutcome& outcome,
                            const std::vector<std::int64_t>& counts, double cost) {
  const auto& all = outcome.readings;
  const std::size_t taken = std::ranges::upper_bound(counts, std::llround(cost)) - counts.begin();
  if (taken == 0 || taken > std::min(all.size(), counts.size())) return ",,,";
  const std::size_t last = taken - 1;
  const Readings& readings = all[last].readings;
  const std::int64_t accepted = readings.accepted - (last > 0 ? all[last - 1].readings.accepted : 0);
  const double tried =
      static_cast<double>(counts[last] - (last > 0 ? counts[last - 1] : 0)) / summary.plan().workers;
  const bool has_rate = readings.temperature && accepted >= 0;
  return fmt::format(",{},{},{}", field_or_blank(readings.temperature),
                     field_or_blank(readings.current_score),
                     has_rate ? fmt::format("{:.4g}", static_cast<double>(accepted) / tried) : "");
}

Json interval_json(const std::optional<Interval>& interval) {
  if (!interval) return nullptr;
  return {interval->low, std::isinf(interval->high) ? Json() : Json(interval->high)};
}

Json contender_json(const Summary& summary, const Scoreboard& scoreboard, int index) {
  const ContenderSummary& contender = scoreboard.contenders[index];
  const double best = quantile(contender.scores, 1);
  Json json = {{"name", summary.name(index)},
               {"runs", contender.runs.size()},
               {"best", scoreboard.is_relative ? Json(best) : steps_json(best)},
               {"median", quantile(contender.scores, 0.5)},
               {"median_interval", interval_json(contender.median_interval)},
               {"quartiles", {quantile(contender.scores, 0.25), quantile(contender.scores, 0.75)}},
               {"successes", contender.successes},
               {"success_interval", interval_json(contender.success_interval)},
               {"failures", std::ranges::count_if(
                                contender.runs,
                                [&](int run) { return !summary.comparison.outcome(run).failure.empty(); })},
               {"wins", contender.wins}};
  for (const auto& [key, cost] : {std::pair("expected_seconds", contender.expected_seconds),
                                  {"expected_evaluations", contender.expected_evaluations}}) {
    json[key] = cost ? Json(cost->value) : Json();
    json[fmt::format("{}_interval", key)] = cost ? interval_json(cost->interval) : Json();
  }
  return json;
}

Json scoreboard_json(const Summary& summary, const Scoreboard& scoreboard) {
  Json json = {{"configs", Json::array()}, {"pairs", Json::array()}};
  for (int index = 0; index < std::ssize(scoreboard.contenders); ++index)
    json["configs"].push_back(contender_json(summary, scoreboard, index));
  for (const int index : scoreboard.ranking) json["ranking"].push_back(summary.name(index));
  for (const Duel& duel : scoreboard.duels) {
    json["pairs"].push_back({{"first", summary.name(duel.first)},
                             {"second", summary.name(duel.second)},
                             {"p_value", duel.test.p_value},
                             {"exact", duel.test.exact},
                             {"adjusted_p_value", duel.adjusted_p_value},
                             {"effect", duel.test.effect},
                             {"effect_interval", interval_json(duel.test.effect_interval)},
                             {"judged_on", duel.by_cost ? "cost" : "score"},
                             {"better", duel.is_decided() ? Json(summary.name(duel.first)) : Json()}});
  }
  return json;
}

}  // namespace

std::string runs_csv(const Summary& summary) {
  const ComparisonPlan& plan = summary.plan();
  std::string csv =
      "config,problem,seed,score,evaluations,seconds,target,reached,evaluations_to_target,"
      "seconds_to_target,failure\n";
  for (const ContenderSummary& contender : summary.overall.contenders) {
    for (std::size_t index = 0; index < contender.runs.size(); ++index) {
      const ComparisonPlan::Slot slot = plan.slot(contender.runs[index]);
      const RunOutcome& outcome = summary.comparison.outcome(contender.runs[index]);
      const bool reached = contender.seconds[index].reached;
      csv += fmt::format(
          "{},{},{},{},{},{:.6f},{},{:d},{},{}\n", csv_field(plan.contenders[slot.contender].name),
          csv_field(plan.problems[slot.problem].name), plan.first_seed + slot.seed,
          outcome.score == blocked ? "" : fmt::format("{}", outcome.score), outcome.evaluations,
          outcome.seconds, summary.targets[slot.problem], reached,
          reached
              ? fmt::format("{:.0f},{:.6f}", contender.evaluations[index].cost, contender.seconds[index].cost)
              : ",",
          csv_field(outcome.failure));
    }
  }
  return csv;
}

std::string traces_csv(const Summary& summary) {
  const ComparisonPlan& plan = summary.plan();
  const bool timed = !summary.costs_are_evaluations();
  const Sample grid = summary.shared_grid(true);
  const std::vector<std::int64_t> counts =
      evaluation_grid(plan.limits.evaluations.value_or(most_evaluations));
  std::string csv =
      fmt::format("neval,fval,fname,algname,dim,run{}{}\n",
                  plan.takes_readings ? ",temperature,current,acceptance" : "", timed ? ",seconds" : "");
  for (int run = 0; run < plan.runs(); ++run) {
    const ComparisonPlan::Slot slot = plan.slot(run);
    const SuiteProblem& entry = plan.problems[slot.problem];
    const std::string names =
        fmt::format("{},{},{},{}", csv_field(entry.name), csv_field(summary.name(slot.contender)),
                    entry.problem.size.cells(), slot.seed + 1);
    for (const double cost : grid) {
      const Improvement best = summary.best_by(run, cost, true);
      fmt::format_to(
          std::back_inserter(csv), "{},{},{}{}{}\n", std::llround(cost), std::max(best.score, 0.0), names,
          plan.takes_readings ? readings_fields(summary, summary.comparison.outcome(run), counts, cost) : "",
          timed ? fmt::format(",{:.6f}", best.seconds) : "");
    }
  }
  return csv;
}

Json summary_to_json(const Summary& summary) {
  const ComparisonPlan& plan = summary.plan();
  Json json = json_header("longmaze-summary", 1);
  json.update({{"relative", summary.is_relative()},
               {"cost", summary.costs_are_evaluations() ? "evaluations" : "seconds"}});
  json.update(scoreboard_json(summary, summary.overall));
  for (std::size_t index = 0; index < plan.contenders.size(); ++index)
    json["configs"][index]["config"] = plan.contenders[index].to_json();
  for (std::size_t index = 0; index < summary.overall.duels.size(); ++index) {
    const Duel& duel = summary.overall.duels[index];
    json["pairs"][index].update(
        {{"depends_on_problem", duel.depends}, {"seeds_needed", or_null(summary.seeds_needed(duel))}});
  }
  for (std::size_t index = 0; index < plan.problems.size(); ++index) {
    Json problem = {{"name", plan.problems[index].name},
                    {"reference", steps_json(summary.references[index])},
                    {"reference_is_known", plan.problems[index].best_known.has_value()},
                    {"target", steps_json(summary.targets[index])}};
    if (summary.is_relative()) problem.update(scoreboard_json(summary, summary.problems[index]));
    json["problems"].push_back(problem);
  }
  json["verdict"] = verdict_sentences(summary);
  if (const std::string warning = currency_warning(summary); !warning.empty()) json["warning"] = warning;
  return json;
}

}  // namespace longmaze
