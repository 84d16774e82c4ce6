#pragma once

#include <mutex>

#include "apps/serve/job.hpp"
#include "apps/serve/work.hpp"
#include "core/support/error.hpp"

namespace longmaze {

/// The request comes from a tab that shows other work, as one left from an earlier server does.
class OtherWork : public InputError {
 public:
  using InputError::InputError;
};

/// What stands behind the page: its work, and the one job whose mazes the work may follow.
class Workbench {
 public:
  Workbench(const Folder& folder, SavedWork& work, int threads)
      : folder_(folder), work_(work), job_(folder, threads) {}

  /// Shows a run of the folder, and lets the work follow it unless that has been edited.
  void follow(const std::string& file);

  /// Shows the newest run that a workbench has made of this problem, so that it can be continued.
  void follow_last_run();

  /// Several requests may come at once. Throws InputError if this one is bad, and then nothing has changed.
  /// `bytes` are those of a file that comes with it.
  std::string answer(const std::string& action, const Json& request, std::string_view bytes);

  /// Ends the job, and saves what it has found.
  void close();

 private:
  /// Which of the work's two problems the job is about.
  enum class Fit : std::uint8_t { none, whole, beside_own_towers };

  Fit fit_of(const Problem* problem) const;
  void take_over(const JobStatus& status);
  Json setup();
  Json sync(const Json& request);
  Json save_copy(const Json& request);
  void start(const std::string& action, const Json& request);

  const Folder& folder_;
  std::mutex starting_;
  std::mutex working_;  // guards the rest, but for the job, which guards itself
  SavedWork& work_;
  std::int64_t taken_serial_ = 0;  // of the job's last status that the work has seen
  bool keeps_own_ = false;         // whether the job was started so
  std::string fitted_revision_;
  std::shared_ptr<const Problem> fitted_problem_;
  Fit fit_ = Fit::none;  // of those two
  BenchJob job_;
};

}  // namespace longmaze
