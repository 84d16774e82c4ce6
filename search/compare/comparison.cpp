#include "search/compare/comparison.hpp"

#include <algorithm>
#include <atomic>
#include <fstream>
#include <mutex>

#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/model/prices.hpp"
#include "core/support/files.hpp"
#include "search/run/driver.hpp"
#include "search/support/stopwatch.hpp"
#include "search/support/threads.hpp"

namespace longmaze {
namespace {

constexpr FileFormat plan_format = {"longmaze-comparison", 1};

Json plan_to_json(const ComparisonPlan& plan) {
  Json json = json_header(plan_format.name, plan_format.version);
  for (const Contender& contender : plan.contenders)
    json["configs"].push_back({{"name", contender.name}, {"config", contender.to_json()}});
  for (const SuiteProblem& entry : plan.problems) {
    json["problems"].push_back({{"name", entry.name},
                                {"best", steps_json(entry.best_known)},
                                {"problem", problem_to_json(entry.problem)}});
  }
  json.update({{"time", or_null(plan.limits.seconds)},
               {"evals", or_null(plan.limits.evaluations)},
               {"target", steps_json(plan.limits.target)},
               {"seeds", plan.seeds},
               {"seed", plan.first_seed},
               {"workers", plan.workers},
               {"readings", plan.takes_readings}});
  return parse_json(json_line(json));  // as it will read back
}

void claim_folder(const ComparisonPlan& plan, const std::filesystem::path& folder) {
  const std::filesystem::path file = folder / "comparison.json";
  const Json wanted = plan_to_json(plan);
  if (!std::filesystem::exists(file)) {
    for (const std::filesystem::path& other : std::filesystem::directory_iterator(folder)) {
      if (other.filename().string().starts_with('.')) continue;
      throw InputError("{}: holds other files, such as {}; choose a new or empty folder", folder.string(),
                       other.filename().string());
    }
    write_file(file, json_file_text(wanted));
    return;
  }
  const std::string text = read_file(file);
  at_place(file.string(), [&] {
    Json stored = parse_json(text);
    require_format(stored, plan_format.name, plan_format.version);
    for (std::size_t index = 0; index < array_at(stored, "problems").size(); ++index) {
      Json& entry = stored["problems"][index];
      entry["problem"] = problem_to_json(problem_from_json(member(entry, "problem")));  // in today's words
    }
    for (const auto& [key, value] : wanted.items()) {
      if (key != "seeds" && member(stored, key) != value)
        throw InputError("holds a different comparison (its '{}' differs); choose another folder", key);
    }
    // Seeds change slowest in the numbering of runs, so more of them only add runs at its end.
    if (plan.seeds > integer_at(stored, "seeds")) write_file(file, json_file_text(wanted));
  });
}

Json outcome_to_json(int run, const RunOutcome& outcome) {
  Json json = {{"run", run},
               {"evaluations", outcome.evaluations},
               {"seconds", outcome.seconds},
               {"trace", improvements_to_json(outcome.trace)},
               {"readings", Json::array()},
               {"failure", outcome.failure}};
  for (const auto& [seconds, readings] : outcome.readings) {
    json["readings"].push_back({{"temperature", or_null(readings.temperature)},
                                {"current", steps_json(readings.current_score)},
                                {"accepted", readings.accepted},
                                {"seconds", seconds}});
  }
  return json;
}

RunOutcome outcome_from_json(const Json& json) {
  RunOutcome outcome = {.evaluations = integer_at(json, "evaluations"),
                        .seconds = number_at(json, "seconds"),
                        .trace = improvements_from_json(array_at(json, "trace"))};
  if (json.contains("failure")) {
    outcome.failure = text_at(json, "failure");
  } else if (!outcome.trace.empty() && outcome.trace.back().seconds == outcome.seconds) {
    outcome.trace.pop_back();  // journals without that key add the last pass, whose work was not counted
  }
  for (const Json& entry : array_at(json, "readings")) {
    outcome.readings.push_back(
        {has_value(entry, "seconds") ? number_at(entry, "seconds") : outcome.seconds,
         {has_value(entry, "temperature") ? std::optional(number_at(entry, "temperature")) : std::nullopt,
          has_value(entry, "current") ? std::optional(number_at(entry, "current")) : std::nullopt,
          integer_at(entry, "accepted")}});
  }
  return outcome;
}

/// A longer run extends a shorter one, so stopping at each count of the grid to take readings changes
/// nothing.
RunOutcome conduct_run(const ComparisonPlan& plan, Run& run, StopToken& stop) {
  RunOutcome outcome;
  const std::int64_t last = plan.limits.evaluations.value_or(most_evaluations);
  run.limits = plan.limits;
  for (const std::int64_t count : plan.takes_readings ? evaluation_grid(last) : std::vector{last}) {
    run.limits.evaluations = count;
    if (Driver{.stop = &stop}.drive(run) != Ending::evaluations && run.evaluations() < count) break;
    if (plan.takes_readings) outcome.readings.push_back({run.seconds, run.readings()});
  }
  outcome.evaluations = run.evaluations();
  outcome.seconds = run.seconds;
  outcome.trace = run.trace().points();
  return outcome;
}

}  // namespace

std::vector<std::int64_t> evaluation_grid(std::int64_t last) {
  std::vector<std::int64_t> grid;
  for (std::int64_t power = 1; power <= last / 10; power *= 10) {
    for (const int step : {10, 16, 25, 40, 63}) {
      if (step * power < last) grid.push_back(step * power);
    }
  }
  grid.push_back(last);
  return grid;
}

Comparison::Comparison(ComparisonPlan plan, const std::filesystem::path& folder)
    : plan_(std::move(plan)),
      journal_path_(folder / "journal.jsonl"),
      outcomes_(plan_.runs()),
      bests_(plan_.contenders.size() * plan_.problems.size()) {
  require_writable(folder / "comparison.json");
  lock_.emplace(folder / "comparison.json");
  claim_folder(plan_, folder);
  load_journal();
}

void Comparison::load_journal() {
  std::ifstream journal(journal_path_);
  if (!journal) return;
  std::uintmax_t whole_bytes = 0;
  int number = 0;
  // A last line without its line feed was cut short by a crash.
  for (std::string line; std::getline(journal, line) && !journal.eof(); whole_bytes += line.size() + 1) {
    at_place(fmt::format("{}: line {}", journal_path_.string(), ++number), [&] {
      const Json json = parse_json(line);
      const int run = static_cast<int>(integer_at(json, "run", 0, INT32_MAX));
      if (run >= plan_.runs()) return;  // of a seed that is not asked for this time
      keep(run, outcome_from_json(json),
           scored_from_json(plan_.problems[plan_.slot(run).problem].problem, member(json, "best")));
    });
  }
  std::filesystem::resize_file(journal_path_, whole_bytes);
}

void Comparison::keep(int run, RunOutcome outcome, const Scored& best) {
  outcome.score = outcome.trace.empty() ? blocked : outcome.trace.back().score;
  finished_ += outcomes_[run] ? 0 : 1;
  outcomes_[run] = std::move(outcome);
  const ComparisonPlan::Slot slot = plan_.slot(run);
  auto& [best_run, kept] = bests_[slot.contender * plan_.problems.size() + slot.problem];
  if (best.score < kept.score || (best.score == kept.score && run > best_run)) return;
  best_run = run;
  kept = best;
}

std::filesystem::path Comparison::problem_file(int problem) const {
  return journal_path_.parent_path() / fmt::format("problem-{}.json", problem + 1);
}

std::pair<RunOutcome, Scored> Comparison::conduct(int index, StopToken& stop) const {
  const ComparisonPlan::Slot slot = plan_.slot(index);
  const Problem& problem = plan_.problems[slot.problem].problem;
  const Contender& contender = plan_.contenders[slot.contender];
  const std::int64_t seed = plan_.first_seed + slot.seed;
  if (contender.outside) {
    const auto [best, seconds, failure] = at_place(contender.name, [&] {
      return run_outside(*contender.outside, problem, problem_file(slot.problem), seed, *plan_.limits.seconds,
                         stop);
    });
    RunOutcome outcome = {.seconds = seconds, .failure = failure};
    if (failure.empty()) outcome.trace = {{0, seconds, in_steps(problem, best.score)}};
    return {outcome, best};
  }
  const Stopwatch setting_up;
  Run run({.problem = problem, .config = contender.config, .seed = seed, .workers = plan_.workers});
  run.seconds = setting_up.seconds();
  RunOutcome outcome = conduct_run(plan_, run, stop);
  const Scored best = run.counted_result().best;
  // A worker that is made late may begin with the best layout, which then is in no trace.
  if (best.score != blocked &&
      (outcome.trace.empty() || outcome.trace.back().score < in_steps(problem, best.score)))
    outcome.trace.push_back({outcome.evaluations, outcome.seconds, in_steps(problem, best.score)});
  return {outcome, best};
}

void Comparison::complete(int threads, StopToken& stop, const std::function<void()>& on_run) {
  if (std::ranges::any_of(plan_.contenders, [](const Contender& one) { return one.outside.has_value(); })) {
    for (int index = 0; index < std::ssize(plan_.problems); ++index) {
      const Problem& problem = plan_.problems[index].problem;
      Json file = maze_to_json({problem, no_walls(problem)});
      file.update(layout_to_json(problem, no_walls(problem)));  // without the start that the scorer chose
      write_file(problem_file(index), json_file_text(file));
    }
  }
  std::ofstream journal(journal_path_, std::ios::app);
  std::atomic<int> next = 0;
  std::mutex mutex;
  Threads(threads).for_each(threads, [&](int /*thread*/) {
    for (int index = next++; index < plan_.runs() && !stop.is_requested(); index = next++) {
      if (outcomes_[index]) continue;
      auto [outcome, best] = conduct(index, stop);
      if (stop.is_requested()) return;
      Json json = outcome_to_json(index, outcome);
      json["best"] = scored_to_json(plan_.problems[plan_.slot(index).problem].problem, best);
      const std::string line = json_line(json) + '\n';

      const std::lock_guard lock(mutex);
      if (!(journal << line).flush()) {
        next = plan_.runs();
        throw ResourceError("{}: cannot be written; make room, and the same command goes on",
                            journal_path_.string());
      }
      keep(index, std::move(outcome), best);
      on_run();
    }
  });
}

}  // namespace longmaze
