#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/kernels/padded_grid.hpp"

namespace longmaze {

/// A tuned queue BFS for any size and moves. It pays for each cell once, so it wins on long corridors.
class QueueBoard {
 public:
  QueueBoard(Size size, Moves moves);

  void assign(const CellFlags& open);
  void flip(Cell cell) { blank_[grid_.position(cell)] ^= solid ^ unseen; }

  /// Floods outwards from `origins` until it has met `wanted` of the `sources`, or everything.
  /// Returns the last layer's distance.
  int flood(std::span<const Cell> origins, std::span<const Cell> sources = {}, int wanted = 1);

  /// The distance in the last flood; negative if the cell was not reached.
  int distance(Cell cell) const { return distances_[grid_.position(cell)]; }
  Cell last_reached() const { return grid_.cell(queue_[reached_ - 1]); }

  /// Appends the way from a reached cell to the origins, taking the first step in compass order.
  void trace(Cell from, std::vector<Cell>& path) const;

 private:
  static constexpr int unseen = -1;
  static constexpr int unseen_source = -2;
  static constexpr int solid = -3;

  template <Moves Rule>
  int spread(int wanted);
  bool is_squeezed(int position, int direction, Moves moves) const;

  Moves moves_;
  PaddedGrid grid_;
  std::vector<int> blank_;
  std::vector<int> distances_;
  std::vector<int> queue_;
  int reached_ = 0;
};

}  // namespace longmaze
