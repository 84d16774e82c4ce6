#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "search/run/run.hpp"
#include "search/support/stopwatch.hpp"

namespace longmaze {

inline constexpr double usual_checkpoint_seconds = 30;

/// Keeps a run's file up to date: on a timer, and soon after each new best.
class Checkpointer {
 public:
  using Warn = std::function<void(const std::string&)>;

  Checkpointer(const Run& run, std::filesystem::path path, double interval, Warn warn)
      : run_(run), path_(std::move(path)), interval_(interval), warn_(std::move(warn)) {}

  /// Throws ResourceError if the write fails. The last good file then stays.
  void save();

  /// Saves, or warns that it could not. `watch` has run since the work for this save began.
  void try_to_save(const Stopwatch& watch = {});

  bool is_due() const;

 private:
  const Run& run_;
  std::filesystem::path path_;
  double interval_;
  Warn warn_;
  Stopwatch since_attempt_;
  double cost_ = 0;  // the seconds that the last attempt took
  Score saved_score_ = blocked;
  bool failing_ = false;
};

}  // namespace longmaze
