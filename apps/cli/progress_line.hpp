#pragma once

#include <chrono>
#include <string_view>

namespace longmaze {

/// Progress on standard error: a live bar on a terminal, and ever rarer plain lines anywhere else.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  /// Whether it is time to `show` again.
  bool due() const { return Clock::now() >= next_; }
  void show(double fraction, std::string_view text);

 private:
  using Clock = std::chrono::steady_clock;

  bool live_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_;
};

}  // namespace longmaze
