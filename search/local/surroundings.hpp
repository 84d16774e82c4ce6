#pragma once

#include "core/model/graph.hpp"
#include "core/support/random.hpp"

namespace longmaze {

/// What lies near a cell, on any board. It is all that the general moves know of geometry.
class Surroundings {
 public:
  explicit Surroundings(const Problem& problem)
      : board_(make_board(problem)), sides_(static_cast<int>(board_->ring().size())) {
    if (sides_ == 0) neighbours_ = corridor_graph(problem);
    for (Cell cell = 0; sides_ > 0 && cell < problem.size.cells(); ++cell) {
      std::array<Cell, 8>& ring = rings_.emplace_back();
      for (int side = 0; side < sides_; ++side) ring[side] = board_->offset(cell, board_->ring()[side]);
    }
  }

  const Board& board() const { return *board_; }
  /// The cells in a ring around each: 8, 6, or on a graph none.
  int sides() const { return sides_; }
  /// Counted clockwise. These all give `no_cell` beyond an edge.
  Cell beside(Cell cell, int side) const { return rings_[cell][side]; }
  int opposite(int side) const { return (side + sides_ / 2) % sides_; }
  /// Mostly a straight one.
  int any_side(Random& random) const {
    return sides_ == 8 && random.percent(70) ? 2 * random.below(4) : random.below(sides_);
  }

  Cell any_beside(Cell cell, Random& random) const {
    if (sides_ > 0) return rings_[cell][random.below(sides_)];
    return neighbours_[cell].empty() ? no_cell : random.pick(neighbours_[cell]);
  }

  /// At most so many rows and columns away, or on a graph so many edges.
  Cell near(Cell cell, int reach, Random& random) const {
    if (sides_ > 0)
      return board_->offset(cell, {random.between(-reach, reach), random.between(-reach, reach)});
    for (int steps = random.between(1, reach); steps > 0 && cell != no_cell; --steps)
      cell = any_beside(cell, random);
    return cell;
  }

 private:
  std::shared_ptr<const Board> board_;
  int sides_;
  std::vector<std::array<Cell, 8>> rings_;
  NodeLists<Node> neighbours_;
};

}  // namespace longmaze
