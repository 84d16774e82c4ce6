#pragma once

#include <algorithm>
#include <array>

#include "search/local/landscape.hpp"

namespace longmaze {

/// A budget that a walk may pass or fall short of by a few towers, at a price. Taking one away and putting it
/// elsewhere are then two moves, each tried alone, instead of one move among all pairs. Only layouts within
/// the budget count as results.
class SoftBudget {
 public:
  static constexpr int most_excess = 3;

  explicit SoftBudget(int towers) : towers_(towers) {}
  int towers() const { return towers_; }

  /// The value that a layout of so many towers needs, to be worth `floor` after their price.
  Value needed_for(Value floor, int towers) const {
    return static_cast<Value>(static_cast<double>(floor) / share_kept(towers)) - 1;
  }

  Standing charged(Standing plain, int towers) const {
    if (plain.score == blocked) return plain;
    return {towers > towers_ ? blocked : plain.score,
            static_cast<Value>(static_cast<double>(plain.value) * share_kept(towers))};
  }

 private:
  /// Prices are shares of the score per tower, so that they suit any map.
  double share_kept(int towers) const {
    constexpr std::array prices = {-0.6, -0.3, 0.0, 0.75, 1.6, 2.6};  // from 2 under the budget to 3 over
    return std::max(1 - prices[std::clamp(towers - towers_, -2, most_excess) + 2] / (towers_ + 2), 0.001);
  }

  int towers_;
};

}  // namespace longmaze
