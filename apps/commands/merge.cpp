#include <algorithm>

#include "apps/cli/output.hpp"
#include "apps/cli/result_report.hpp"
#include "apps/cli/run_session.hpp"
#include "apps/commands/commands.hpp"
#include "core/formats/json.hpp"
#include "core/formats/rules.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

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
  for (const std::string& file : files) {
    runs.push_back(load_run(file));
    const Problem& problem = runs.back()->settings().problem;
    if (!same_puzzle(problem, runs.front()->settings().problem)) {
      throw InputError("{}: its {} is another problem than the {} of {}; merge runs on one problem", file,
                       described_with_rules(problem), described_with_rules(runs.front()->settings().problem),
                       files.front());
    }
  }

  Run& best = **std::ranges::max_element(
      runs, {}, [&](const auto& run) { return std::pair(run->best_score(), run->evaluations_of(0)); });
  for (std::size_t index = 0; index < runs.size(); ++index) {
    if (runs[index].get() != &best && best.absorb(*runs[index]))
      note(fmt::format("note: {} repeats the seed and settings of another run, whose work counts once",
                       files[index]));
  }
  best.limits = {.evaluations = best.evaluations()};
  if (lock) write_file(out, json_file_text(best.to_json()));
  lock ? report_run(arguments, best, out) : print_json(best.to_json());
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
