#include "apps/cli/run_session.hpp"

#include "apps/cli/output.hpp"
#include "apps/cli/progress_line.hpp"
#include "apps/cli/result_report.hpp"
#include "apps/cli/search_options.hpp"
#include "apps/cli/signals.hpp"
#include "core/formats/json.hpp"
#include "core/model/prices.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"
#include "search/run/checkpointer.hpp"

namespace longmaze {
namespace {

/// The progress of one command, which began at `evaluations_before` and `seconds_before`.
void show_run_progress(ProgressLine& line, const Run& run, std::int64_t evaluations_before,
                       double seconds_before) {
  const double elapsed = std::max(run.seconds - seconds_before, 1e-3);
  const double rate = static_cast<double>(run.evaluations() - evaluations_before) / elapsed;
  double left = run.limits.seconds ? *run.limits.seconds - run.seconds : 1e9;
  if (run.limits.evaluations && rate > 0) {
    left = std::min(left, static_cast<double>(*run.limits.evaluations - run.evaluations()) / rate);
  }
  left = std::max(left, 0.0);
  line.show(
      elapsed / (elapsed + left),
      fmt::format(
          "best {}  {} evaluations/s  {} left",
          run.shown_score() == blocked ? "none" : format_score(run.settings().problem, run.shown_score()),
          format_count(rate), format_seconds(left)));
}

}  // namespace

Cluster*& current_cluster() {
  static Cluster* cluster = nullptr;
  return cluster;
}

Island current_island() { return current_cluster() != nullptr ? current_cluster()->island() : Island(); }

Option checkpoint_option() {
  return {"checkpoint-every", "DURATION", "save at least this often (default 30s)"};
}

RunSession::RunSession(const Arguments& arguments)
    : arguments_(arguments),
      threads_(threads_from(arguments)),
      checkpoint_interval_(
          arguments.parsed("checkpoint-every", parse_seconds).value_or(usual_checkpoint_seconds)) {}

void RunSession::claim(const std::filesystem::path& path, bool may_replace) {
  path_ = path;
  if (current_island().index == 0 && path != "-") lock_ = claim_output(path, may_replace);
}

int RunSession::conduct(Run& run) const {
  catch_stop_signals();
  Driver driver{.threads = threads_, .cluster = current_cluster(), .stop = &signal_token()};
  // No process may still be reading the file when the first one replaces it.
  if (driver.cluster != nullptr) driver.cluster->exchange("");
  if (current_island().index > 0) {
    driver.drive(run);
    return exit_done;
  }
  Checkpointer checkpointer(run, path_, checkpoint_interval_,
                            [](const std::string& text) { note("warning: " + text); });
  if (lock_) {
    driver.checkpointer = &checkpointer;
    checkpointer.try_to_save();
    note(fmt::format("Saving the run to {}", path_.string()));
  }
  {
    ProgressLine line;
    driver.on_pause = [&, evaluations = run.evaluations(), seconds = run.seconds] {
      if (line.due()) show_run_progress(line, run, evaluations, seconds);
    };
    if (driver.drive(run) == Ending::stopped) note("Stopped by a signal.");
  }
  try {
    if (lock_) checkpointer.save();
  } catch (const ResourceError& error) {
    report_run(arguments_, run, "", error.what());
    note(fmt::format("longmaze: {}; the best layout is printed above", error.what()));
    return exit_unfinished;
  }
  lock_ ? report_run(arguments_, run, path_) : print_json(run.to_json());
  if (stop_signal() != 0) return exit_signal + stop_signal();
  return run.best_score() == blocked ? exit_no : exit_done;
}

}  // namespace longmaze
