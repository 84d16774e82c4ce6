// Searches, their checkpoints, and proofs.
#include "core/support/error.hpp"
#include "library/inside.hpp"
#include "search/proving/prove.hpp"
#include "search/run/driver.hpp"
#include "search/run/run_store.hpp"

namespace longmaze {
namespace {

/// If the last save fails, the caller still gets the result, and a warning.
Solution conducted(Run& run, const std::string& file, int threads, const Control& control) {
  const Problem& problem = run.settings().problem;
  Checkpointer checkpointer(run, file, usual_checkpoint_seconds, [&](const std::string& text) {
    if (control.on_note) control.on_note("warning: " + text);
  });
  Driver driver = {.threads = threads,
                   .stop = Inside::stop(control),
                   .checkpointer = file.empty() ? nullptr : &checkpointer};
  if (control.on_progress)
    driver.on_pause = [&] {
      control.on_progress({run.seconds, run.evaluations(), steps_of(problem, run.shown_score())});
    };
  if (!file.empty()) checkpointer.save();
  driver.drive(run);
  if (!file.empty()) checkpointer.try_to_save();
  return solution_of(problem, run.result(), run.evaluations());
}

}  // namespace

Solution Puzzle::search(const SearchOptions& options, const Control& control) const {
  const Limits limits = limits_of(options.seconds, options.evaluations, options.target).or_default();
  RunSettings settings = settings_of(content_->maze, options);
  settings.problem_words = options.out;
  const std::unique_ptr<FileLock> lock =
      options.out.empty() ? nullptr : claim_output(options.out, options.force);
  Run run(std::move(settings));
  run.limits = limits;
  return conducted(run, options.out, threads_of(options.threads), control);
}

Solution resume(const std::string& run_file, const ResumeOptions& options, const Control& control) {
  const Limits more = limits_of(options.seconds, options.evaluations, options.target);
  if (!std::filesystem::is_regular_file(run_file)) throw InputError("{}: no such run file", run_file);
  const std::unique_ptr<FileLock> lock = claim_output(run_file, true);
  const std::unique_ptr<Run> run = load_run(run_file);
  run->limits = extended_limits(*run, more);
  return conducted(*run, run_file, threads_of(options.threads), control);
}

Solution Puzzle::prove(const ProveOptions& options, const Control& control) const {
  const auto& [problem, layout] = content_->maze;
  const ProofResult proof =
      longmaze::prove(problem, {.seconds = limits_of(control.seconds, {}, {}).seconds,
                                .threads = threads_of(options.threads),
                                .memory = options.memory > 0 ? options.memory : default_proof_memory(),
                                .counts = options.count,
                                .first = layout,
                                .side_file = options.checkpoint,
                                .stop = Inside::stop(control),
                                .on_progress = stage_reporter(control),
                                .on_note = control.on_note});
  Solution solution = solution_of(problem, proof.result, proof.evaluations);
  solution.count = proof.count;
  return solution;
}

}  // namespace longmaze
