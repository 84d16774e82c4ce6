#include "apps/cli/output.hpp"
#include "apps/cli/run_session.hpp"
#include "apps/cli/search_options.hpp"
#include "apps/commands/commands.hpp"
#include "core/model/prices.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// The limits under which a run goes on for `more`. A stored target stays until it is reached.
Limits extended(const Run& run, Limits more) {
  if (more.empty()) return run.limits;
  more = more.or_default();
  if (more.seconds) *more.seconds += run.seconds;
  if (more.evaluations) *more.evaluations += run.evaluations();
  if (!more.target && run.target() > run.best_score()) more.target = run.limits.target;
  return more;
}

int run_resume(const Arguments& arguments) {
  const std::string& file = arguments.operands.front();
  const Limits more = limits_from(arguments);
  RunSession session(arguments);
  if (!std::filesystem::is_regular_file(file)) throw InputError("{}: no such run file", file);
  session.claim(file, true);
  const std::unique_ptr<Run> run = load_run(file, current_island());
  run->limits = extended(*run, more);
  const RunSettings& settings = run->settings();
  if (current_island().index == 0) {
    note(fmt::format(
        "Restored the {}: best {} after {} evaluations in {}; {}, {}, seed {}", describe(settings.problem),
        run->best_score() == blocked ? "none" : format_score(settings.problem, run->best_score()),
        run->evaluations(), format_seconds(run->seconds), settings.config.strategy(),
        counted(settings.workers, "worker"), settings.seed));
  }
  const Limits& limits = run->limits;
  if ((limits.seconds && limits.seconds <= run->seconds) || limits.evaluations == run->evaluations()) {
    note("Its budget is spent; --time or --evals adds more.");
  }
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
          .details = "With no limit the run finishes its stored budget. With one, it runs that much more.\n",
          .run = run_resume};
}

}  // namespace longmaze
