#pragma once

#include <algorithm>

#include "search/local/landscape.hpp"

namespace longmaze {

/// A budget that a walk may pass or fall short of by a few towers, at a price. Taking one away and putting it
/// elsewhere are then two moves, each tried alone, instead of one move among all pairs. Only layouts within
/// the budget count as results.
class SoftBudget {
 public:
  static constexpr int most_excess = 3;

  /// Up to `most_spare` unused towers are rewarded, and more so where they can be saved up for something
  /// dear.
  explicit SoftBudget(int towers, int most_spare = 2)
      : towers_(towers), allowance_(towers), most_spare_(most_spare) {}
  int towers() const { return towers_; }
  /// The number at which prices begin, which may be set above the budget for a while.
  int allowance() const { return allowance_; }
  void allow(int spare) { allowance_ = towers_ + spare; }

  /// Where a tower brings more than it costs, the walk would stay over the budget and find no result. So
  /// prices rise while it is over, and fall back while it is not. Returns whether they have changed.
  bool adapt(std::uint64_t ticket, int towers) {
    if (ticket % price_interval != 0 || (surcharge_ == 0 && towers <= allowance_)) return false;
    surcharge_ = std::clamp(surcharge_ + (towers > allowance_ ? 1 : -1), 0, most_surcharge);
    return true;
  }
  void declare(Archive& archive) { archive.field("surcharge", surcharge_, 0, most_surcharge); }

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
  static constexpr int price_interval = 16;
  static constexpr double surcharge_step = 0.005;
  static constexpr int most_surcharge = 600;  // in such steps

  /// Prices are shares of the score per tower, so that they suit any map.
  double share_kept(int towers) const {
    const double reward = most_spare_ > 2 ? 0.7 : 0.33;
    const int excess = std::max(towers - allowance_, -most_spare_);
    const double price = reward + (excess > 0 ? 0.07 + 0.05 * excess : 0) + surcharge_ * surcharge_step;
    return std::max(1 - price * excess / (allowance_ + 2), 0.001);
  }

  int towers_;
  int allowance_;
  int most_spare_;
  int surcharge_ = 0;
};

}  // namespace longmaze
