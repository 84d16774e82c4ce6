#include <algorithm>
#include <map>

#include "apps/cli/output.hpp"
#include "apps/cli/result_report.hpp"
#include "apps/cli/run_session.hpp"
#include "apps/commands/commands.hpp"
#include "core/formats/json.hpp"
#include "core/formats/rules.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// The work that went into some runs. Runs with the same settings take the same course, so of those only the
/// longest counts.
class WorkLedger {
 public:
  /// Returns whether any of the run's work was listed already.
  bool add(const Json& run) {
    Json own = {{"evaluations", integer_at(run, "evaluations") - integer_at(run, "merged_evaluations")},
                {"seconds", number_at(run, "seconds")}};
    for (const char* key : {"seed", "workers", "memory", "config"}) own["settings"][key] = member(run, key);
    if (has_value(run, "first")) own["settings"]["first_score"] = member(member(run, "first"), "score");
    Json parts = has_value(run, "merged_runs") ? array_at(run, "merged_runs") : Json::array();
    if (parts.empty() && integer_at(run, "merged_evaluations") > 0) {
      parts.push_back({{"evaluations", run["merged_evaluations"]},
                       {"seconds", 0},
                       {"settings", {{"merged_into", own["settings"]}}}});
    }
    if (!has_value(run, "merged_runs")) parts.push_back(own);
    bool repeats = false;
    for (const Json& part : parts) {
      const auto [listed, added] = parts_.try_emplace(json_line(member(part, "settings")), part);
      if (integer_at(part, "evaluations") > integer_at(listed->second, "evaluations")) listed->second = part;
      repeats = repeats || !added;
    }
    return repeats;
  }

  /// Puts the totals in place of a run's own, which may count some work twice.
  void settle(Json& run) const {
    std::int64_t evaluations = 0;
    double seconds = 0;
    for (const auto& [settings, part] : parts_) {
      evaluations += integer_at(part, "evaluations");
      seconds += number_at(part, "seconds");
      run["merged_runs"].push_back(part);
    }
    run["merged_evaluations"] =
        integer_at(run, "merged_evaluations") + evaluations - integer_at(run, "evaluations");
    run["evaluations"] = run["limits"]["evaluations"] = evaluations;
    run["seconds"] = seconds;
  }

 private:
  std::map<std::string, Json> parts_;  // by their settings
};

std::string described_with_rules(const Problem& problem) {
  const std::string words = rule_words(rules_of(problem));
  return words.empty() ? describe(problem) : fmt::format("{} ({})", describe(problem), printable(words));
}

int run_merge(const Arguments& arguments) {
  if (!arguments.has("out")) throw InputError("--out is missing; name the file for the merged run");
  const std::string out = *arguments.text("out");
  const auto lock = out == "-" ? nullptr : claim_output(out, arguments.has("force"));
  const std::vector<std::string>& files = arguments.operands;
  std::vector<std::unique_ptr<Run>> runs;
  WorkLedger ledger;
  for (const std::string& file : files) {
    const Json json = read_run_file(file);
    runs.push_back(at_place(file, [&] { return std::make_unique<Run>(json); }));
    const Problem& problem = runs.back()->settings().problem;
    if (!same_puzzle(problem, runs.front()->settings().problem)) {
      throw InputError("{}: its {} is another problem than the {} of {}; merge runs on one problem", file,
                       described_with_rules(problem), described_with_rules(runs.front()->settings().problem),
                       files.front());
    }
    if (at_place(file, [&] { return ledger.add(json); }))
      note(
          fmt::format("note: {} repeats the seed and settings of another run, whose work counts once", file));
  }

  Run& best = **std::ranges::max_element(
      runs, {}, [&](const auto& run) { return std::pair(run->best_score(), run->evaluations_of(0)); });
  for (const std::unique_ptr<Run>& run : runs) {
    if (run.get() != &best) best.absorb(*run);
  }
  best.limits = {.evaluations = best.evaluations()};
  Json merged = best.to_json();
  ledger.settle(merged);
  if (lock) write_file(out, json_file_text(merged));
  lock ? report_run(arguments, Run(merged), out) : print_json(merged);
  return exit_done;
}

}  // namespace

Command merge_command() {
  return {.name = "merge",
          .summary = "Join the runs of independent jobs on one problem",
          .usage = "RUN... --out FILE",
          .fewest_operands = 1,
          .most_operands = SIZE_MAX,
          .options = {{"out", "FILE", "the merged run; - prints it"},
                      {"force", "", "replace that file if it exists"}},
          .examples = {"longmaze merge job-*.json --out all.json"},
          .details =
              "The merged run has the best layouts and the summed counts of all. When it is resumed,\n"
              "the workers of the best run go on.\n",
          .run = run_merge};
}

}  // namespace longmaze
