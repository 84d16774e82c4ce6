#include "apps/cli/output.hpp"
#include "apps/cli/run_session.hpp"
#include "apps/cli/search_options.hpp"
#include "apps/commands/commands.hpp"
#include "core/model/prices.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

int run_resume(const Arguments& arguments) {
  const std::string& file = arguments.operands.front();
  const Limits more = limits_from(arguments);
  RunSession session(arguments);
  if (!std::filesystem::is_regular_file(file)) throw InputError("{}: no such run file", file);
  session.claim(file, true);
  const std::unique_ptr<Run> run = load_run(file, current_island());
  run->limits = extended_limits(*run, more);
  const RunSettings& settings = run->settings();
  if (current_island().index == 0) {
    note(fmt::format(
        "Restored the {}: best {} after {} evaluations in {}; {}, {}, seed {}", describe(settings.problem),
        run->shown_score() == blocked ? "none" : format_score(settings.problem, run->shown_score()),
        run->evaluations(), format_seconds(run->seconds), settings.config.strategy(),
        counted(settings.workers, "worker"), settings.seed));
  }
  if (run->has_spent_its_budget()) note("Its budget is spent; --time or --evals adds more.");
  return session.conduct(*run);
}

}  // namespace

Command resume_command() {
  return {.name = "resume",
          .summary = "Go on with a saved run, exactly where it stood",
          .usage = "RUN [OPTIONS]",
          .fewest_operands = 1,
          .most_operands = 1,
          .options = combined({limit_options(), {threads_option(), checkpoint_option()}}),
          .examples = {"longmaze resume best.json --time 8h", "longmaze resume best.json"},
          .details = "The run finishes its stored budget, or with --time or --evals runs that much more.\n",
          .run = run_resume};
}

}  // namespace longmaze
