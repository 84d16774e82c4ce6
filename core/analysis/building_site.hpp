#pragma once

#include <functional>
#include <memory>
#include <span>

#include "core/fast/scorer.hpp"

namespace longmaze {

/// Numbers of a maze's towers, in the order of their building.
using Sequence = std::vector<int>;

/// Scores a maze with only some of its towers standing. The maze must outlive it.
class BuildingSite {
 public:
  /// `should_stop` ends the methods that choose an order early, with the towers that are left as they come.
  BuildingSite(const Maze& maze, std::function<bool()> should_stop);

  const std::vector<Tower>& towers() const { return towers_; }
  std::int64_t evaluations() const { return evaluations_; }

  /// The layout with just these towers, and its score.
  Layout layout(std::span<const int> standing) const;
  Score score(std::span<const int> standing);

  /// All towers, with the last `count` such that each is the least missed once those after it are gone. With
  /// few `trials`, several go at a time on the strength of older measurements. Here and below, losses and
  /// gains count for their tower's price, if any are given.
  Sequence dismantled(int count, std::int64_t trials, std::span<const std::int64_t> prices = {});

  /// The first `count` towers of an order that each time adds the one that gains most. Ties go by
  /// `preferred`.
  Sequence assembled(int count, Sequence preferred, std::int64_t trials,
                     std::span<const std::int64_t> prices);

 private:
  void set(int tower, bool stands);
  /// The score if that tower alone came or went.
  Score score_toggled(int tower);

  const Maze& maze_;
  std::function<bool()> should_stop_;
  Layout whole_;
  std::vector<Tower> towers_;
  std::vector<std::uint8_t> stands_;
  std::unique_ptr<Scorer> scorer_;
  std::int64_t evaluations_ = 0;
};

}  // namespace longmaze
