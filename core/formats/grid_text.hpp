// Rows in the output legend: . # W _ S G, digits, and the characters that rules name. Every reader brings its
// input into this form.
#pragma once

#include <string>
#include <vector>

#include "core/formats/rules.hpp"

namespace longmaze {

using GridRows = std::vector<std::string>;

/// The problem alone, with its kept towers as 'W'. Pathery tiles that the legend lacks show as '_'.
GridRows terrain_rows(const Problem& problem);

/// The problem with the layout's walls and start. A box without rocks shows its walls as '#'.
GridRows grid_rows(const Problem& problem, const Layout& layout);

/// Reads rows of equal length: '#' is rock, 'S' a fixed start and 'W' a wall of the layout.
/// Then applies the rules.
Maze maze_from_rows(const GridRows& rows, const Rules& rules = {});

}  // namespace longmaze
