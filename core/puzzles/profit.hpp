// The checkerboard problem: the most profitable way from the first row to the last.
#pragma once

#include <vector>

#include "core/model/grid.hpp"

namespace longmaze {

struct ProfitBoard {
  Size size;
  /// In reading order: for each square either one value, earned on entering it, or three, earned on leaving
  /// it down to the left, straight down, and down to the right.
  std::vector<double> values;

  /// What the move from `square` into the next row earns. `aside` is -1, 0 or 1.
  double profit(Cell square, int aside) const {
    const bool per_square = std::ssize(values) == size.cells();
    return per_square ? values[square + size.width + aside] : values[3 * square + 1 + aside];
  }
};

struct ProfitPath {
  double total = 0;
  std::vector<Cell> squares;  // one in each row, first to last
};

/// Among equally good ways it takes the leftmost last square, and from there the leftmost square before.
ProfitPath best_profit(const ProfitBoard& board);

}  // namespace longmaze
