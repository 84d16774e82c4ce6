#pragma once

#include <optional>
#include <string>

namespace longmaze {

struct PictureOptions {
  std::string title;             // in place of the problem's name
  std::optional<int> cell_size;  // in pixels; none: to suit the board
  bool arrows = false;           // the flow field
  bool numbers = true;           // each cell's distance, where it fits
  bool route = true;
  bool caption = true;  // the score and the colour scale, below the board
};

}  // namespace longmaze
