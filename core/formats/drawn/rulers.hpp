// Row and column numbers along the edges of a text maze.
#pragma once

#include "core/formats/drawn/drawing.hpp"

namespace longmaze {

/// Removes column numbers above and below the grid, and says whether there were any.
/// Throws InputError if they could as well be waypoints.
bool strip_rulers(Drawing& drawing);

/// Removes the row numbers at the left and right, and the gap beside them. `ruled` says that the columns had
/// numbers. Throws InputError if they could as well be waypoints.
void strip_row_numbers(Drawing& drawing, bool ruled);

}  // namespace longmaze
