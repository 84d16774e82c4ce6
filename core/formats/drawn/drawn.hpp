#pragma once

#include "core/formats/drawn/array_text.hpp"
#include "core/formats/grid_text.hpp"
#include "core/formats/legend.hpp"
#include "core/formats/read_options.hpp"

namespace longmaze {

/// Reads a maze that has a character or a field for each cell: text, a sheet, an array or a MovingAI map.
GridRows read_drawn_maze(std::string_view file, const ReadOptions& options, Notes& notes);

/// Where the grid's edges are beyond doubt, as in an array or a picture. The source may be called twice.
using RowSource = std::function<void(const std::function<void(const ArrayRow&)>&)>;
GridRows read_value_rows(const RowSource& for_each_row, const ReadOptions& options, Notes& notes);

}  // namespace longmaze
