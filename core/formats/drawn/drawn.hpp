#pragma once

#include "core/formats/grid_text.hpp"
#include "core/formats/read_options.hpp"

namespace longmaze {

/// Reads a maze that has a character or a field for each cell: text, a sheet, an array or a MovingAI map.
GridRows read_drawn_maze(std::string_view file, const ReadOptions& options, Notes& notes);

}  // namespace longmaze
