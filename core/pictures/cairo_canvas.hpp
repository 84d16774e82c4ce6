#pragma once

#include <string>

#include "core/pictures/canvas.hpp"

namespace longmaze {

struct Sheet {
  Size size;
  Drawer draw;
};

// The bytes of a file that shows what `draw` puts on a canvas of that many pixels. In a PDF a pixel is a
// point. A clear canvas is transparent where nothing is drawn.
std::string drawn_png(Size size, const Drawer& draw, bool is_clear = false);
std::string drawn_pdf(int sheets, const std::function<Sheet(int)>& sheet_at);

}  // namespace longmaze
