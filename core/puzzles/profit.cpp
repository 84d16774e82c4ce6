#include "core/puzzles/profit.hpp"

#include <algorithm>
#include <limits>

namespace longmaze {

ProfitPath best_profit(const ProfitBoard& board) {
  const Size size = board.size;
  std::vector<long double> above(size.width,
                                 0);  // the best total on reaching each square of the last row done
  std::vector<long double> here(size.width);
  std::vector<std::int16_t> came_from(size.cells());  // the back pointers, as columns
  for (int row = 1; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column) {
      here[column] = std::numeric_limits<long double>::lowest();
      for (int from = std::max(column - 1, 0); from <= std::min(column + 1, size.width - 1); ++from) {
        const long double total = above[from] + board.profit(size.cell(row - 1, from), column - from);
        if (total <= here[column]) continue;
        here[column] = total;
        came_from[size.cell(row, column)] = static_cast<std::int16_t>(from);
      }
    }
    above.swap(here);
  }

  int column = static_cast<int>(std::ranges::max_element(above) - above.begin());
  ProfitPath path{static_cast<double>(above[column]), std::vector<Cell>(size.height)};
  for (int row = size.height - 1; row >= 0; --row) {
    path.squares[row] = size.cell(row, column);
    column = came_from[path.squares[row]];
  }
  return path;
}

}  // namespace longmaze
