// Thin walls as people draw them:
//
//   +--+--+
//   |S    |      A wall that was placed, and is no part of the map, is drawn with W.
//   +WW+  +
//   |G    |
//   +--+--+
#pragma once

#include "core/formats/drawn/lines.hpp"
#include "core/formats/grid_text.hpp"
#include "core/formats/legend.hpp"

namespace longmaze {

/// The rows of the doubled grid, with + for its posts. None unless the lines are such a drawing. A table, in
/// which every line is drawn, gives the rows of its cells alone.
std::optional<GridRows> read_thin_drawing(const Lines& lines, const Legend& legend, Notes& notes);

/// The drawing of such rows.
GridRows thin_drawing(const GridRows& rows);

}  // namespace longmaze
