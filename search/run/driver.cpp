#include "search/run/driver.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <sstream>

#include "search/support/stopwatch.hpp"
#include "search/support/threads.hpp"

namespace longmaze {
namespace {

/// One call of the driver. Work goes in slices that take all workers to at least the same count, sized by the
/// clock. Their size has no effect on the course of the run.
class SliceLoop {
 public:
  SliceLoop(const Driver& driver, Run& run)
      : driver_(driver),
        run_(run),
        stop_(driver.stop != nullptr ? *driver.stop : own_stop_),
        quotas_(run.quotas()),
        threads_(driver.threads),
        slice_seconds_(driver.cluster != nullptr ? 0.2 : 0.04),
        now_([this, before = run.seconds] { return before + stopwatch_.seconds(); }) {}

  Ending run_to_the_end() {
    for (agree(); true; run_.seconds = now_()) {
      if (const std::optional<Ending> ending = ending_reached()) {
        gather_states();
        return *ending;
      }
      if (saving_) save();
      advance_slice();
      agree();
      if (driver_.on_pause) driver_.on_pause();
    }
  }

 private:
  int workers() const { return run_.settings().workers; }
  double seconds_left() const { return run_.limits.seconds.value_or(1e18) - now_(); }
  std::int64_t end_of(int worker) const { return std::min(quotas_[worker], run_.round_end()); }
  bool has_work(int worker) const {
    return run_.evaluations_of(worker) < end_of(worker) && !run_.is_satisfied(worker);
  }

  std::optional<Ending> ending_reached() {
    if (signalled_) return Ending::stopped;
    bool working = false;
    bool satisfied = false;
    for (int worker = 0; worker < workers(); ++worker) {
      working |= has_work(worker);
      satisfied |= run_.is_satisfied(worker);
    }
    if (working) return out_of_time_ ? std::optional(Ending::time) : std::nullopt;
    if (!satisfied) return Ending::evaluations;
    return run_.target() && run_.shown_score() >= *run_.target() ? Ending::target : Ending::optimum;
  }

  void advance_slice() {
    std::int64_t level = most_evaluations;
    for (int worker = 0; worker < workers(); ++worker) {
      if (has_work(worker)) level = std::min(level, run_.evaluations_of(worker));
    }
    const std::int64_t length = std::min(slice_, run_.round_end() - level);
    const Stopwatch watch;
    waiting_ = unfinished_ = workers();
    threads_.for_each(workers(), [&](int worker) { advance_worker(worker, level + length, watch); });
    const double wanted = std::clamp(seconds_left(), 0.001, slice_seconds_);
    const double fitting = static_cast<double>(length) * wanted / std::max(watch.seconds(), 1e-7);
    slice_ = static_cast<std::int64_t>(std::clamp(fitting, 1.0, 4.0 * static_cast<double>(slice_)));
    slice_ = std::min<std::int64_t>(slice_, 1 << 22);
  }

  /// Evaluations can turn dear all at once, so the worker looks at the clock between small portions. Once at
  /// its goal, it goes on in its round for as long as another thread is still short of its own.
  void advance_worker(int worker, std::int64_t goal, const Stopwatch& watch) {
    const std::int64_t portion = std::clamp<std::int64_t>(slice_ / 32, 1, 1 << 24 >> std::bit_width(cells()));
    const auto step_towards = [&](std::int64_t end) {
      const std::int64_t left = std::min(end, end_of(worker)) - run_.evaluations_of(worker);
      if (!run_.island().has(worker) || left <= 0 || run_.is_satisfied(worker) || stop_.cause() != 0 ||
          watch.seconds() > 5 * slice_seconds_ || seconds_left() <= 0)
        return false;
      run_.advance(worker, std::min(portion, left), now_);
      return true;
    };
    --waiting_;
    while (step_towards(goal)) {
    }
    --unfinished_;
    while (waiting_ == 0 && unfinished_ > 0 && step_towards(most_evaluations)) {
    }
  }

  unsigned cells() const { return run_.settings().problem.size.cells(); }

  /// Settles with the other islands how things stand, so that all take the same next step.
  void agree() {
    const std::int64_t round_end = run_.round_end();
    exchange_news();
    run_.collect();
    // At the end of a round, each island alone knows what its workers made of the shared layout.
    if (driver_.cluster != nullptr && run_.round_end() != round_end) exchange_news();
  }

  void exchange_news() {
    const int cause = stop_.cause();
    signalled_ = cause != 0;
    out_of_time_ = seconds_left() <= 0;
    saving_ = driver_.checkpointer != nullptr && driver_.checkpointer->is_due();
    if (driver_.cluster == nullptr) return;
    // A signal that comes during the exchange waits for the next one, when all hear of it.
    const std::vector<std::string> messages = driver_.cluster->exchange(
        fmt::format("{} {:d} {:d} {}\n{}", cause, out_of_time_, saving_, slice_, run_.export_island(false)));
    for (int index = 0; index < std::ssize(messages); ++index) {
      if (index != run_.island().index) hear(messages[index]);
    }
  }

  void hear(const std::string& message) {
    const std::size_t line_end = message.find('\n');
    int cause = 0;
    bool out_of_time = false;
    bool saving = false;
    std::int64_t slice = 0;
    std::istringstream(message.substr(0, line_end)) >> cause >> out_of_time >> saving >> slice;
    if (cause != 0) stop_.request(cause);
    signalled_ |= cause != 0;
    out_of_time_ |= out_of_time;
    saving_ |= saving;
    slice_ = std::min(slice_, slice);
    run_.import_island(message.substr(line_end + 1));
  }

  void gather_states() {
    if (driver_.cluster == nullptr) return;
    const std::vector<std::string> states =
        driver_.cluster->gather(run_.island().index == 0 ? "" : run_.export_island(true));
    for (std::size_t index = 1; index < states.size(); ++index) run_.import_island(states[index]);
  }

  void save() {
    const Stopwatch gathering;
    gather_states();
    if (driver_.checkpointer != nullptr) driver_.checkpointer->try_to_save(gathering);
  }

  const Driver& driver_;
  Run& run_;
  StopToken own_stop_;
  StopToken& stop_;
  std::vector<std::int64_t> quotas_;
  Threads threads_;
  double slice_seconds_;
  Stopwatch stopwatch_;
  std::function<double()> now_;
  std::int64_t slice_ = 64;
  std::atomic<int> waiting_ = 0;     // the workers that have not begun the slice
  std::atomic<int> unfinished_ = 0;  // and those that are short of its goal
  bool signalled_ = false;
  bool out_of_time_ = false;
  bool saving_ = false;
};

}  // namespace

Ending Driver::drive(Run& run) const { return SliceLoop(*this, run).run_to_the_end(); }

}  // namespace longmaze
