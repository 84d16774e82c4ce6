#pragma once

#include <map>

#include "search/exact/border_period.hpp"

namespace longmaze {

/// Upper bounds for empty boxes of any size from their borders, in a few seconds each. It remembers its work.
class BoxBounds {
 public:
  /// What the deepest band takes.
  static constexpr std::int64_t memory_needed = 100'000'000;

  /// Works no further once the bound is down to `enough`. Nothing if `goes_on` ends the work, or if a side is
  /// too short for a band.
  std::optional<int> bound(Size size, int enough, const std::function<bool()>& goes_on);

  std::int64_t work() const { return periodic_.work() + other_work_; }

 private:
  PeriodicBorder periodic_;
  std::map<std::pair<int, int>, int> constants_;  // by the sides mod 6
  std::int64_t other_work_ = 0;
};

}  // namespace longmaze
