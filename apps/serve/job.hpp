#pragma once

#include <functional>
#include <mutex>
#include <thread>

#include "apps/serve/folder.hpp"
#include "search/run/run.hpp"
#include "search/support/stop_token.hpp"

namespace longmaze {

struct JobReport {
  std::shared_ptr<const Problem> problem;  // none without a job
  std::shared_ptr<const Maze> best;
  std::optional<double> score;  // in steps
  std::optional<double> upper_bound;
  double seconds = 0;
  std::vector<Improvement> trace;
  std::string progress;
};

struct JobStatus {
  JobReport report;
  std::int64_t serial = 0;  // it rises with each job and each best maze
  bool is_running = false;
  bool is_live = false;  // another process is writing the run
  std::string run_file;
  std::string error;
};

/// The one search or proof that runs behind the page, or the run file that it follows.
class BenchJob {
 public:
  BenchJob(const Folder& folder, int threads) : folder_(folder), threads_(threads) {}
  BenchJob(const BenchJob&) = delete;
  BenchJob& operator=(const BenchJob&) = delete;
  ~BenchJob() { stop(); }

  // These throw InputError if they cannot begin, as while another runs. What goes wrong later is in the
  // report.
  void search(const Maze& first, double seconds, const std::string& run_file);
  void prove(const Maze& first, double seconds);
  void resume(double more_seconds);

  /// Only ever reads the file, and takes no lock on it.
  void follow(const std::string& run_file);

  /// Returns when the work has ended and is saved.
  void stop();

  /// A run's file is read again if another process has written it.
  JobStatus status();

 private:
  using Report = JobReport;

  void require_idle();
  void begin(const std::string& run_file, Report report, std::function<void()> work);
  void end();
  void drive(Run& run, const std::string& run_file);
  void begin_proof(const Maze& first, double seconds, const Report& report);
  void pursue_proof(Maze maze, double seconds, Report report);
  void publish(Report report);
  void complain(const std::string& error);
  void read_run();

  const Folder& folder_;
  int threads_;

  std::mutex control_;  // held by the request that starts, ends or reads a job, and guards these
  std::thread thread_;
  std::unique_ptr<StopToken> stop_;
  std::string run_file_;
  std::optional<Maze> proved_;                 // where the proof began, if the job is one
  std::filesystem::file_time_type last_read_;  // when the run's file had been written

  std::mutex news_;  // guards what the thread reports
  JobStatus status_;
};

}  // namespace longmaze
