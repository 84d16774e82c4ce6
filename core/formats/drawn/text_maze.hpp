#pragma once

#include "core/formats/drawn/lines.hpp"
#include "core/formats/grid_text.hpp"
#include "core/formats/legend.hpp"

namespace longmaze {

/// Reads a maze that has a character for each cell, as people save and paste them.
GridRows read_text_maze(const Lines& lines, const Legend& legend, const ReadOptions& options, Notes& notes);

}  // namespace longmaze
