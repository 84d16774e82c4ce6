#pragma once

#include "core/model/grid.hpp"

namespace longmaze {

/// A board with a solid border, which saves the bounds checks. A cell's number there is its position.
class PaddedGrid {
 public:
  explicit PaddedGrid(Size size)
      : stride_(size.width + 2), positions_(size.cells()), cells_(stride_ * (size.height + 2), no_cell) {
    for (int direction = 0; direction < 8; ++direction)
      steps_[direction] = compass[direction].rows * stride_ + compass[direction].columns;
    for (Cell cell = 0; cell < size.cells(); ++cell) {
      positions_[cell] = (size.row(cell) + 1) * stride_ + size.column(cell) + 1;
      cells_[positions_[cell]] = cell;
    }
  }

  int positions() const { return static_cast<int>(cells_.size()); }
  int stride() const { return stride_; }
  int position(Cell cell) const { return positions_[cell]; }
  Cell cell(int position) const { return cells_[position]; }
  /// In compass order. The diagonal `4 + k` passes between the sides `k` and `(k + 1) % 4`.
  const std::array<int, 8>& steps() const { return steps_; }

 private:
  int stride_;
  std::array<int, 8> steps_{};
  std::vector<int> positions_;
  std::vector<Cell> cells_;
};

}  // namespace longmaze
