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

/// The same for people and for text files: each tower that has a mark is drawn with it, and a thin-walled
/// board as
/// +--+.
GridRows drawn_rows(const Problem& problem, const Layout& layout);

/// Reads rows of equal length: '#' is rock, 'S' a fixed start and 'W' a wall of the layout.
/// Rows with a '+' at each even row and column are a thin-walled board. Then applies the rules.
Maze maze_from_rows(const GridRows& rows, const Rules& rules = {});
/// The same on a board that the rows do not tell, and that is all open.
Maze maze_from_rows(const GridRows& rows, const Rules& rules, Problem board);

}  // namespace longmaze
