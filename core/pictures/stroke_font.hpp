// The lettering of PNG pictures, which must not depend on the fonts that a computer has.
#pragma once

#include <vector>

#include "core/pictures/canvas.hpp"

namespace longmaze {

/// The lines that make a character, around its centre and for a text size of 1. None if the font lacks it.
std::vector<std::vector<Point>> glyph_strokes(char character);

}  // namespace longmaze
