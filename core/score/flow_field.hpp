#pragma once

#include <optional>
#include <vector>

#include "core/model/maze.hpp"

namespace longmaze {

/// The reference BFS: a plain queue, written for clarity. Every fast path is tested against it.
class FlowField {
 public:
  static constexpr int unreached = -1;

  FlowField(Size size, Moves moves, CellFlags open);
  FlowField(const Problem& problem, const Layout& layout)
      : FlowField(problem.size, problem.moves, open_cells(problem, layout)) {}

  /// Measures every distance from the nearest source. Takes time only for the cells that it reaches.
  void flood(const Cells& sources);

  bool is_open(Cell cell) const { return open_[cell]; }
  bool reaches(Cell cell) const { return distances_[cell] != unreached; }
  int distance(Cell cell) const { return distances_[cell]; }

  /// The reached cells, nearest first.
  const std::vector<Cell>& reached() const { return queue_; }

  /// The first farthest cell in reading order. At least one cell must be reached.
  Cell farthest() const;

  /// The first of `cells` that is nearest, if any is reached.
  std::optional<Cell> nearest(const Cells& cells) const;

  /// The first step in compass order that leads closer to a source; none on a source or an unreached cell.
  std::optional<Direction> flow(Cell cell) const;

  /// The cells from `cell` along the flow to a source, both ends included.
  std::vector<Cell> way_back(Cell cell) const;

 private:
  std::optional<Cell> step(Cell from, const Direction& direction) const;

  Size size_;
  Moves moves_;
  CellFlags open_;
  std::vector<int> distances_;
  std::vector<Cell> queue_;
};

}  // namespace longmaze
