#pragma once

#include "core/model/board.hpp"
#include "core/pictures/canvas.hpp"

namespace longmaze {

/// Where a board's cells lie in a picture. page/board/lattice.js does the same for pages.
class Tiling {
 public:
  /// Neighbours lie `side` pixels apart, and the board's corner at `corner`.
  Tiling(const Problem& problem, double side, Point corner = {});

  const Board& board() const { return *board_; }
  bool is_square() const { return grid_ == Grid::square; }
  Point corner() const { return corner_; }
  Point extent() const;
  /// How far it is round a joined edge.
  Point period() const;

  Point centre(Cell cell) const { return corner_ + (origin_ + board_->centre(cell)) * side_; }
  /// The way from one centre to another, over a joined edge if that is shorter.
  Point step(Cell from, Cell to) const;
  Point middle(const Cells& cells) const;

  /// Clockwise, and closed.
  std::vector<Point> outline(Cell cell, double scale = 1) const;
  /// The offset across each side of that.
  std::span<const Offset> sides() const;

 private:
  std::shared_ptr<const Board> board_;
  Grid grid_;
  Wrap wrap_;
  double side_;
  Point corner_;
  Point origin_;  // the middle of the first cell
};

}  // namespace longmaze
