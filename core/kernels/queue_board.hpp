#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/model/maze.hpp"

namespace longmaze {

/// A tuned queue BFS for any size and moves. It pays for each cell once, so it wins on long corridors.
class QueueBoard {
 public:
  QueueBoard(Size size, Moves moves);

  void assign(const CellFlags& open);
  void flip(Cell cell) { blank_[places_[cell]] ^= solid ^ unseen; }

  /// Floods outwards from `origins` until it has met `wanted` of the `sources`, or everything.
  /// Returns the last layer's distance.
  int flood(std::span<const Cell> origins, std::span<const Cell> sources = {}, int wanted = 1);

  /// The distance in the last flood; negative if the cell was not reached.
  int distance(Cell cell) const { return distances_[places_[cell]]; }
  Cell last_reached() const { return cells_[queue_[reached_ - 1]]; }

  /// Appends the way from a reached cell to the origins, taking the first step in compass order.
  void trace(Cell from, std::vector<Cell>& path) const;

 private:
  static constexpr int unseen = -1;
  static constexpr int unseen_source = -2;
  static constexpr int solid = -3;

  template <Moves Rule>
  int spread(int wanted);
  bool cuts_corner(int place, int direction) const;

  Moves moves_;
  int stride_;  // places are cells on a board with a solid border, which saves the bounds checks
  std::array<int, 8> offsets_{};
  std::vector<int> places_;
  std::vector<Cell> cells_;
  std::vector<int> blank_;
  std::vector<int> distances_;
  std::vector<int> queue_;
  int reached_ = 0;
};

}  // namespace longmaze
