#pragma once

#include "core/formats/drawn/lines.hpp"
#include "core/formats/grid_text.hpp"
#include "core/formats/legend.hpp"

namespace longmaze {

/// What stands between the cells of these lines: `Separator::none` in a text maze.
Separator maze_separator(const Lines& lines, const Legend& legend);

/// Reads a maze that was saved from a spreadsheet.
GridRows read_sheet_maze(const Lines& lines, Separator separator, const Legend& legend,
                         const ReadOptions& options, Notes& notes);

}  // namespace longmaze
