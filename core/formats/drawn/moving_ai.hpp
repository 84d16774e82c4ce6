// The maps of the Moving AI Lab's pathfinding benchmarks: movingai.com/benchmarks/formats.html.
#pragma once

#include "core/formats/drawn/lines.hpp"
#include "core/formats/grid_text.hpp"
#include "core/formats/legend.hpp"

namespace longmaze {

/// Throws InputError, with the command that it stands for, if the lines are a list of routes on a map.
void refuse_moving_ai_scenario(const Lines& lines);

bool is_moving_ai_map(const Lines& lines);

GridRows read_moving_ai_map(const Lines& lines, const Legend& legend, Notes& notes);

}  // namespace longmaze
