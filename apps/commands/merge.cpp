#include <algorithm>

#include "apps/cli/result_report.hpp"
#include "apps/cli/run_session.hpp"
#include "apps/commands/commands.hpp"
#include "core/formats/json.hpp"

namespace longmaze {
namespace {

int run_merge(const Arguments& arguments) {
  if (!arguments.has("out")) throw InputError("--out is missing; name the file for the merged run");
  const std::vector<std::string>& files = arguments.operands;
  std::vector<std::unique_ptr<Run>> runs;
  for (const std::string& file : files) {
    runs.push_back(load_run(file));
    const Problem& problem = runs.back()->settings().problem;
    if (!same_puzzle(problem, runs.front()->settings().problem)) {
      throw InputError("{}: its {} is another problem than the {} of {}; merge runs on one problem", file,
                       describe(problem), describe(runs.front()->settings().problem), files.front());
    }
  }
  const std::string out = *arguments.text("out");
  const auto lock = claim_output(out, arguments.has("force"));

  Run& best = **std::ranges::max_element(runs, {}, &Run::best_score);
  for (const std::unique_ptr<Run>& run : runs) {
    if (run.get() != &best) best.absorb(*run);
  }
  best.limits = {.evaluations = best.evaluations()};
  write_file(out, json_file_text(best.to_json()));
  report_run(arguments, best, out);
  return exit_done;
}

}  // namespace

Command merge_command() {
  return {.name = "merge",
          .summary = "Join the runs of independent jobs on one problem",
          .usage = "RUN... --out FILE",
          .fewest_operands = 1,
          .most_operands = SIZE_MAX,
          .options = {{"out", "FILE", "the merged run"}, {"force", "", "replace that file if it exists"}},
          .examples = {"longmaze merge job-*.json --out all.json"},
          .details =
              "The merged run has the best layouts and the summed counts of all. When it is resumed,\n"
              "the workers of the best run go on.\n",
          .run = run_merge};
}

}  // namespace longmaze
