#pragma once

#include <filesystem>
#include <functional>

#include "core/support/files.hpp"
#include "search/compare/plan.hpp"
#include "search/run/run.hpp"
#include "search/support/stop_token.hpp"

namespace longmaze {

/// The evaluation counts at which all traces are sampled: five in each power of ten, and then `last`.
std::vector<std::int64_t> evaluation_grid(std::int64_t last);

struct TimedReadings {
  double seconds = 0;
  Readings readings;
};

struct RunOutcome {
  double score = blocked;  // in steps, as are all scores of a comparison but the best layouts'
  std::int64_t evaluations = 0;
  double seconds = 0;
  std::vector<Improvement> trace;
  std::vector<TimedReadings> readings;  // the first worker's, at each count of the grid that the run reached
  std::string failure;                  // why an outside command gave no layout
};

/// A comparison's finished runs, kept in a folder: the plan, and a journal with one line for each run.
class Comparison {
 public:
  /// Loads what the folder has. Throws InputError if it holds other files, or a comparison that differs in
  /// more than the number of its seeds.
  Comparison(ComparisonPlan plan, const std::filesystem::path& folder);

  /// Does the missing runs, until it is asked to stop. `on_run` is called after each, by one thread at a
  /// time.
  void complete(int threads, StopToken& stop, const std::function<void()>& on_run);

  const ComparisonPlan& plan() const { return plan_; }
  int finished() const { return finished_; }
  const RunOutcome& outcome(int run) const { return *outcomes_[run]; }

  /// The best layout of the earliest run that reached the contender's best score.
  const Scored& best(int contender, int problem) const {
    return bests_[contender * plan_.problems.size() + problem].second;
  }

 private:
  void load_journal();
  std::filesystem::path problem_file(int problem) const;
  std::pair<RunOutcome, Scored> conduct(int run, StopToken& stop) const;
  void keep(int run, RunOutcome outcome, const Scored& best);

  ComparisonPlan plan_;
  std::optional<FileLock> lock_;
  std::filesystem::path journal_path_;
  std::vector<std::optional<RunOutcome>> outcomes_;
  std::vector<std::pair<int, Scored>> bests_;  // with their runs
  int finished_ = 0;
};

}  // namespace longmaze
