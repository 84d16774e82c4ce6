// The border bound for infinitely many boxes at once.
//
// Let A be the min-plus map of one column of the band. Once a side has its shortest length, the tally x is
// replaced by min(x, x A^6 - 9) until nothing changes. It is then at most x A^(6k) - 9k for every k, so the
// laps bound the flaws of that side made longer by any multiple of 6, less 9 for each.
#pragma once

#include <atomic>
#include <functional>
#include <optional>

#include "search/exact/border_tally.hpp"

namespace longmaze {

inline constexpr int border_period = 6;

/// The score (2wh - 2w - 2h + constant) / 3, rounded down.
constexpr int formula_score(Size size, int constant) {
  return (2 * size.cells() - 2 * size.width - 2 * size.height + constant) / 3;
}
constexpr int formula_constant(Size size, int score) {
  return 3 * score - 2 * size.cells() + 2 * size.width + 2 * size.height;
}

class PeriodicBorder {
 public:
  /// The depth at which the bound meets the best layouts, and the shortest side that has room for it.
  static constexpr int full_depth = 9;
  static constexpr int shortest_side = 2 * full_depth + 1;

  explicit PeriodicBorder(int depth = full_depth) : depth_(depth), graph_(depth) {}

  /// Returns false if `goes_on` ends the work first. From then on, several threads may ask for constants.
  bool compile(const std::function<bool()>& goes_on);

  /// A constant whose formula bounds the score of every box whose sides are above twice the depth and equal
  /// those of `size` mod 6. It makes no more laps once it is down to `enough`. Nothing if `goes_on` ends the
  /// work within the first lap, or if the band is too shallow to force 9 flaws in 6 columns.
  std::optional<int> constant(Size size, int enough, const std::function<bool()>& goes_on);

  std::int64_t work() const { return work_; }

 private:
  void advance(BorderTally& tally, BorderGraph::Stretch stretch, int times = 1);
  bool lengthen(BorderTally& tally);

  int depth_;
  BorderGraph graph_;
  std::atomic<std::int64_t> work_ = 0;
};

}  // namespace longmaze
