// Rows in the output legend: . # W _ S G and digits. Every reader brings its input into this form.
#pragma once

#include <string>
#include <vector>

#include "core/model/maze.hpp"

namespace longmaze {

using GridRows = std::vector<std::string>;

/// The problem alone. Pathery tiles that the legend lacks show as '_'.
GridRows terrain_rows(const Problem& problem);

/// The problem with the layout's walls and start. A box without rocks shows its walls as '#'.
GridRows grid_rows(const Problem& problem, const Layout& layout);

/// Reads rows of equal length: '#' is rock, 'S' a fixed start and 'W' a wall of the layout.
Maze maze_from_rows(const GridRows& rows);

}  // namespace longmaze
