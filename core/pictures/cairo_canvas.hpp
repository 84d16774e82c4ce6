#pragma once

#include <string>

#include "core/pictures/canvas.hpp"

namespace longmaze {

// The bytes of a file that shows what `draw` puts on a canvas of that many pixels. In a PDF a pixel is a
// point.
std::string drawn_png(Size size, const Drawer& draw);
std::string drawn_pdf(Size size, const Drawer& draw);

}  // namespace longmaze
