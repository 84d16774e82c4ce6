#pragma once

#include <algorithm>
#include <vector>

#include "search/sweep/snake.hpp"

namespace longmaze {

/// A board seen as columns along its longer side.
class Columns {
 public:
  explicit Columns(SnakeBoard board) : board_(std::move(board)) {}

  const SnakeBoard& board() const { return board_; }
  int count() const { return std::max(board_.size.width, board_.size.height); }
  int height() const { return std::min(board_.size.width, board_.size.height); }

  Cell cell(int row, int column) const {
    return board_.size.width >= board_.size.height ? board_.size.cell(row, column) : row + column * height();
  }

  std::vector<Need> needs(int column) const {
    std::vector<Need> result(height());
    for (int row = 0; row < height(); ++row) result[row] = board_.needs[cell(row, column)];
    return result;
  }

 private:
  SnakeBoard board_;
};

}  // namespace longmaze
