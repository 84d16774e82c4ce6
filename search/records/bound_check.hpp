#pragma once

#include "search/records/record_book.hpp"
#include "search/squares/box_bounds.hpp"

namespace longmaze {

/// Derives the bounds that records state again. No bound is taken on trust.
class BoundCheck {
 public:
  /// A bound that needs a whole proof gets so much time for it.
  explicit BoundCheck(double seconds) : seconds_(seconds) {}

  /// The record's bound if it can be confirmed, and else the lowest that can. Throws InputError if it is
  /// false.
  std::optional<Score> derive(const Record& record);

 private:
  double seconds_;
  BoxBounds boxes_;
};

}  // namespace longmaze
