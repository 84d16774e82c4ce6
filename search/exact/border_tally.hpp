#pragma once

#include "search/exact/border_graph.hpp"

namespace longmaze {

/// The fewest flaws on the way to each state of a band's frontier, over laps round the band.
class BorderTally {
 public:
  static constexpr int useful_laps = 4;

  /// The first lap may begin in any state.
  explicit BorderTally(std::size_t cut_states);

  void advance(const BorderGraph::Layer& layer);

  /// Takes the other tally's count, less `discount`, wherever that is lower. Returns whether any was.
  bool lower_to(const BorderTally& other, int discount);

  /// To be called after the stretch that forgets.
  void end_lap();

  int laps() const { return static_cast<int>(lap_starts_.size()) - 1; }

  /// The flaws that the laps so far prove every band to have, if that is more than 0.
  int fewest_flaws() const { return fewest_flaws_; }

 private:
  /// By the ends that this lap has met. The last entry, for a third end, is never read.
  using Flaws = std::array<int, 4>;

  std::vector<Flaws> flaws_;
  std::vector<Flaws> next_;
  std::vector<std::vector<Flaws>> lap_starts_;
  int fewest_flaws_ = 0;
};

/// The highest score of a snake with at least so many flaws.
constexpr int score_with_flaws(Size size, int flaws) {
  return (2 * size.cells() + size.width + size.height - 1 - flaws) / 3 - 1;
}

}  // namespace longmaze
