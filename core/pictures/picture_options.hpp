#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/order.hpp"
#include "core/analysis/values.hpp"

namespace longmaze {

struct PictureOptions {
  std::string title;             // in place of the problem's name
  std::optional<int> cell_size;  // in pixels; none: to suit the board
  bool arrows = false;           // the flow field
  bool numbers = true;           // each cell's distance or passes, where they fit
  bool route = true;
  bool caption = true;        // row and column labels, the score and the key
  CellValues values;          // if any, they take the place of distances and passes
  std::vector<Round> rounds;  // if any, the order in which to build
};

}  // namespace longmaze
