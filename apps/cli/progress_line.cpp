#include "apps/cli/progress_line.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "apps/cli/output.hpp"

namespace longmaze {

using namespace std::chrono_literals;

ProgressLine::ProgressLine() : live_(is_fancy_terminal(stderr)), next_(start_ + (live_ ? 100ms : 1s)) {}

ProgressLine::~ProgressLine() {
  if (live_) std::fputs("\r\x1b[K", stderr);
}

void ProgressLine::show(double fraction, std::string_view text) {
  fraction = std::clamp(fraction, 0.0, 1.0);
  const Clock::time_point now = Clock::now();
  if (!live_) {
    note(fmt::format("{:3.0f}%  {}", 100 * fraction, text));
    next_ = now + std::clamp<Clock::duration>((now - start_) / 2, 1s, 10min);
    return;
  }
  constexpr int bar_width = 20;
  std::string bar;
  for (int step = 0; step < bar_width; ++step) bar += step < fraction * bar_width ? "█" : "░";
  const int room = std::max(0, terminal_columns(stderr) - bar_width - 8);
  const std::string line =
      fmt::format("\r\x1b[36m{}\x1b[0m {:3.0f}% {}\x1b[K", bar, 100 * fraction, text.substr(0, room));
  std::fputs(line.c_str(), stderr);
  next_ = now + 100ms;
}

}  // namespace longmaze
