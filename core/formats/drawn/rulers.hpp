// Row and column numbers along the edges of a text maze.
#pragma once

#include "core/formats/drawn/drawing.hpp"

namespace longmaze {

/// Removes column numbers above and below the grid, and returns such a line if there was one.
/// Throws InputError if they could as well be cells.
std::string strip_rulers(Drawing& drawing, const Legend& legend);

/// Where blanks are the floor, only a ruler shows the grid's edges. None unless it fits the rows exactly.
std::optional<TextRange> ruled_columns(const Drawing& drawing, std::string_view ruler);

/// Removes the row numbers at the left and right, and the gap beside them. `ruled` says that the columns had
/// numbers. Throws InputError if they could as well be cells.
void strip_row_numbers(Drawing& drawing, bool ruled, const Legend& legend);

}  // namespace longmaze
