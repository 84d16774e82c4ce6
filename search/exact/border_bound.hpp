// An upper bound for a box of any size, from a sweep of its border alone.
//
// Call it a flaw where a wall meets another wall or the outside. Each edge of the board joins two cells of
// the snake or touches a wall, and counting them gives
//
//     3 cells = 2 w h + w + h - 1 - flaws.
//
// Diagonal staircases have no flaw, so a good snake has nearly all of its flaws along the border. The fewest
// that a band there must hold, whatever lies inside it, bound the cells.
#pragma once

#include "search/exact/border_tally.hpp"
#include "search/sweep/job.hpp"

namespace longmaze {

/// It yields no snake. The bound also holds with rocks and fixed ends, which it ignores.
class BorderBound final : public Job {
 public:
  /// The band must fit.
  BorderBound(Size size, int depth);

  /// The depth of the deepest band that fits both the board and the memory.
  static int deepest_within(Size size, std::int64_t memory);

  /// About the bytes and the evaluations that it takes.
  static std::int64_t memory_needed(int depth);
  static double work_needed(Size size, int depth);

  bool step() override;

 private:
  Size size_;
  BorderGraph graph_;
  std::vector<BorderGraph::Stretch> lap_;
  std::size_t stretch_ = 0;
  std::size_t layer_ = 0;
  std::optional<BorderTally> tally_;  // once the graph is compiled
};

}  // namespace longmaze
