#pragma once

#include <functional>
#include <mutex>
#include <thread>

#include "apps/serve/folder.hpp"
#include "search/run/run.hpp"
#include "search/support/stop_token.hpp"

namespace longmaze {

/// The one search or proof that runs behind the page, or the run file that it follows. Each new one ends the
/// last.
class BenchJob {
 public:
  BenchJob(const Folder& folder, int threads) : folder_(folder), threads_(threads) {}
  BenchJob(const BenchJob&) = delete;
  BenchJob& operator=(const BenchJob&) = delete;
  ~BenchJob() { stop(); }

  // These throw InputError if they cannot begin. What goes wrong later is in the status.
  void search(const Maze& first, double seconds, const std::string& run_file);
  void prove(const Maze& first, double seconds);
  void resume(double more_seconds);

  /// Only ever reads the file, and takes no lock on it.
  void follow(const std::string& run_file);

  /// Returns when the work has ended and is saved.
  void stop();

  /// page/workbench/job.js gives the keys. The best maze is left out if the page has `seen` this revision.
  Json status(std::int64_t seen);

 private:
  struct Report {
    std::optional<Maze> best;
    std::optional<double> score;  // in steps
    std::optional<double> upper_bound;
    double seconds = 0;
    std::vector<Improvement> trace;
    std::string progress;
  };

  void begin(const std::string& run_file, Report report, std::function<void()> work);
  void end();
  void drive(Run& run, const std::string& run_file);
  void begin_proof(const Maze& first, double seconds, const Report& report);
  void pursue_proof(Maze maze, double seconds, Report report);
  void publish(Report report);
  void read_followed_run();

  const Folder& folder_;
  int threads_;

  std::mutex control_;  // held by the request that starts, ends or reads a job, and guards these
  std::thread thread_;
  std::unique_ptr<StopToken> stop_;
  std::string run_file_;
  std::optional<Maze> proved_;                               // where the proof began, if the job is one
  std::optional<std::filesystem::file_time_type> followed_;  // when the followed file was last seen to change

  std::mutex news_;  // guards what the thread reports
  Report report_;
  std::string error_;
  std::int64_t revision_ = 0;
  bool is_running_ = false;
};

}  // namespace longmaze
