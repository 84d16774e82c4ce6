// The size that exercises put above a grid: "7", "11x11", "5 6", or a side on each of two lines.
#pragma once

#include "core/formats/drawn/lines.hpp"
#include "core/model/grid.hpp"

namespace longmaze {

struct SizeLine {
  std::vector<int> sides;  // one or two, in either order
  std::size_t begin = 0;   // its place among the lines
  std::size_t end = 0;

  bool fits(Size size) const;
};

/// What may be a size at the top of the lines, below any titles. A row of 0 and 1 is none.
std::optional<SizeLine> find_size_line(const Lines& lines);

}  // namespace longmaze
