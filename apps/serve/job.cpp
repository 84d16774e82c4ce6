#include "apps/serve/job.hpp"

#include <sys/resource.h>

#include <utility>

#include "apps/serve/draft.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/score/reference.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"
#include "search/proving/prove.hpp"
#include "search/run/checkpointer.hpp"
#include "search/run/driver.hpp"
#include "search/run/run_store.hpp"
#include "search/run/seal.hpp"

namespace longmaze {
namespace {

constexpr double report_interval = 0.15;  // seconds
constexpr double save_interval = 30;

std::optional<Layout> scoring_layout(const Maze& maze) {
  if (maze.layout.wall_count() == 0) return std::nullopt;
  Layout layout = with_start(maze.problem, maze.layout);
  const Verdict verdict = judge(maze.problem, layout);
  if (!verdict.score) throw InputError("The layout is {}. Mend it, or start from scratch.", verdict.failure);
  return layout;
}

std::optional<double> optional_steps(const Problem& problem, std::optional<Score> score) {
  return score && *score != blocked ? std::optional(in_steps(problem, *score)) : std::nullopt;
}

std::string run_progress(double seconds, std::int64_t evaluations, const std::string& file) {
  return fmt::format("{}, {} evaluations, in {}", format_seconds(seconds),
                     format_count(static_cast<double>(evaluations)), file);
}

}  // namespace

void BenchJob::search(const Maze& first, double seconds, const std::string& run_file) {
  require_searchable(first.problem);
  const RunSettings settings = {
      .problem = first.problem,
      .config = Config(),
      .seed = draw_seed(),
      .workers = threads_,
      .first = scoring_layout(first),
      .problem_words =
          fmt::format("{} --solution {}", run_file, format_solution(first.problem.size, first.layout))};
  const std::scoped_lock lock(control_);
  require_idle();
  const std::shared_ptr<FileLock> claim = claim_output(folder_.path_of(run_file), false);
  begin(run_file, {std::make_shared<const Problem>(first.problem)},
        [this, settings, seconds, run_file, claim] {
          Run run(settings);
          run.limits = {seconds};
          drive(run, run_file);
        });
}

void BenchJob::prove(const Maze& first, double seconds) {
  require_proof_method(first.problem);
  const std::scoped_lock lock(control_);
  require_idle();
  begin_proof(first, seconds, {std::make_shared<const Problem>(first.problem)});
}

void BenchJob::resume(double more_seconds) {
  const std::scoped_lock lock(control_);
  require_idle();
  const Report last = status_.report;
  if (proved_) {
    begin_proof(last.best ? *last.best : *proved_, last.seconds + more_seconds, last);
    return;
  }
  if (run_file_.empty()) throw InputError("there is nothing to continue");
  const std::filesystem::path path = folder_.path_of(run_file_);
  const std::shared_ptr<FileLock> claim = claim_output(path, true);
  const std::shared_ptr<Run> run = load_run(path);
  run->limits = extended_limits(*run, {more_seconds});
  begin(run_file_, last, [this, run, claim, file = run_file_] { drive(*run, file); });
}

void BenchJob::follow(const std::string& run_file) {
  const std::scoped_lock lock(control_);
  if (run_file == run_file_) return;
  end();
  run_file_ = run_file;
  proved_.reset();
  last_read_ = std::filesystem::file_time_type::min();
  {
    const std::scoped_lock news(news_);
    status_ = {.serial = status_.serial + 1, .run_file = run_file};
  }
  read_run();
}

void BenchJob::require_idle() {
  if (const std::scoped_lock lock(news_); status_.is_running)
    throw InputError("a search or proof is running; stop it first");
  end();
}

void BenchJob::stop() {
  const std::scoped_lock lock(control_);
  end();
}

void BenchJob::end() {
  if (!thread_.joinable()) return;
  stop_->request();
  thread_.join();
}

void BenchJob::begin(const std::string& run_file, Report report, std::function<void()> work) {
  run_file_ = run_file;
  proved_.reset();
  stop_ = std::make_unique<StopToken>();
  const std::scoped_lock lock(news_);
  report.progress = "Starting…";
  status_ = {
      .report = std::move(report), .serial = status_.serial + 1, .is_running = true, .run_file = run_file};
  thread_ = std::thread([this, work = std::move(work)]() mutable {
    // On Linux this lowers only the thread and those that it starts, so that edits are scored first.
    ::setpriority(PRIO_PROCESS, 0, ::getpriority(PRIO_PROCESS, 0) + 3);
    std::string error;
    try {
      work();
    } catch (const std::exception& failure) {
      error = failure.what();
    }
    // What the job has reported is newer than a file that it could not write.
    std::error_code ignored;
    last_read_ = std::filesystem::last_write_time(folder_.root() / run_file_, ignored);
    work = nullptr;  // lets go of the run's file
    const std::scoped_lock ending(news_);
    status_.error = error;
    status_.is_running = false;
  });
}

void BenchJob::drive(Run& run, const std::string& run_file) {
  const Problem& problem = run.settings().problem;
  const auto shared = std::make_shared<const Problem>(problem);
  const auto report = [&] {
    const Result& result = run.result();
    publish({shared,
             result.best.score == blocked ? nullptr
                                          : std::make_shared<const Maze>(Maze{problem, result.best.layout}),
             optional_steps(problem, result.best.score), optional_steps(problem, result.upper_bound),
             run.seconds, run.trace().points(), run_progress(run.seconds, run.evaluations(), run_file)});
  };
  Checkpointer checkpointer(run, folder_.path_of(run_file), save_interval,
                            [&](const std::string& warning) { complain(warning); });
  checkpointer.try_to_save();
  Stopwatch since_report;
  double wait = 0;
  const auto on_pause = [&] {
    if (since_report.seconds() < wait) return;
    // A large maze takes long to tidy, and reports must leave most of the time to the search.
    since_report = {};
    report();
    wait = std::max(report_interval, 10 * since_report.seconds());
  };
  Driver driver{.threads = threads_};
  driver.stop = stop_.get();
  driver.checkpointer = &checkpointer;
  driver.on_pause = on_pause;
  driver.drive(run);
  report();
  checkpointer.save();
}

void BenchJob::begin_proof(const Maze& first, double seconds, const Report& report) {
  begin("", report, [this, first, seconds, report] { pursue_proof(first, seconds, report); });
  proved_ = first;
}

/// A proof tells its layout and bound only when it returns. So it gets turns that double in length, and goes
/// on from its side file.
void BenchJob::pursue_proof(Maze maze, double seconds, Report report) {
  const Problem& problem = maze.problem;
  const Stopwatch watch;
  const double before = report.seconds;
  const auto tell = [&](const std::string& stage) {
    report.seconds = before + watch.seconds();
    report.progress = fmt::format("{}, {}", format_seconds(report.seconds), stage);
    publish(report);
  };
  ProofOptions options = {.threads = threads_,
                          .side_file = folder_.path_of(side_file_for(problem, std::nullopt)),
                          .stop = stop_.get()};
  options.on_progress = [&](double share, const std::string& stage) {
    if (before + watch.seconds() > report.seconds + report_interval)
      tell(fmt::format("{}: {:.0f}%", stage, 100 * share));
  };
  for (bool is_over = false; !is_over;) {
    options.seconds = std::min(std::max(report.seconds, 0.5), seconds - report.seconds);
    options.first = maze.layout;
    const ProofResult proof = longmaze::prove(problem, options);
    const std::optional<double> score = optional_steps(problem, proof.result.best.score);
    if (score > report.score) {
      maze.layout = proof.result.best.layout;
      report.best = std::make_shared<const Maze>(maze);
      report.score = score;
      report.trace.push_back({proof.evaluations, before + watch.seconds(), score.value_or(0)});
    }
    const std::optional<double> bound = optional_steps(problem, proof.result.upper_bound);
    if (bound && (!report.upper_bound || bound < report.upper_bound)) report.upper_bound = bound;
    tell(!proof.is_complete ? "the proof is not done"
         : score            ? "the proof is done"
                            : "every layout is blocked");
    is_over = proof.is_complete || stop_->is_requested() || report.seconds >= seconds;
  }
}

void BenchJob::publish(Report report) {
  const std::scoped_lock lock(news_);
  const std::shared_ptr<const Maze>& last = status_.report.best;
  if (!last || !report.best || *last != *report.best) ++status_.serial;
  status_.report = std::move(report);
}

void BenchJob::complain(const std::string& error) {
  const std::scoped_lock lock(news_);
  status_.error = error;
}

void BenchJob::read_run() {
  try {
    const std::filesystem::path path = folder_.path_of(run_file_);
    const std::filesystem::file_time_type written = std::filesystem::last_write_time(path);
    if (std::exchange(last_read_, written) == written) return;
    const Json file = parse_json(read_file(path));
    const auto maze = std::make_shared<const Maze>(maze_from_json(file));
    const Problem& problem = maze->problem;
    require_workbench_size(problem.size);
    const std::optional<Score> bound = optional_score_at(problem, file, "upper_bound");
    const double seconds = number_at(file, "seconds");

    publish({std::make_shared<const Problem>(problem), maze, optional_steps(problem, judge(*maze).score),
             optional_steps(problem, is_sealed(problem, file) ? bound : std::nullopt), seconds,
             improvements_from_json(array_at(file, "trace")),
             run_progress(seconds, integer_at(file, "evaluations"), run_file_)});
    complain("");
  } catch (const std::exception& failure) {
    complain(fmt::format("{}: {}", run_file_, failure.what()));
  }
}

JobStatus BenchJob::status() {
  const auto news = [&] {
    const std::scoped_lock lock(news_);
    return status_;
  };
  // A request that waits for the job to end must not hold up those that only look.
  const std::unique_lock controlled(control_, std::try_to_lock);
  if (!controlled || run_file_.empty() || news().is_running) return news();
  read_run();
  const bool is_live = is_locked(folder_.root() / run_file_);
  const std::scoped_lock lock(news_);
  status_.is_live = is_live;
  return status_;
}

}  // namespace longmaze
