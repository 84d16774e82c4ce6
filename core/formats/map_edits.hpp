// The rules that change the drawn map, and not only how it is walked.
#pragma once

#include "core/model/maze.hpp"

namespace longmaze {

/// Throws InputError if the map cannot be read on that grid.
void change_grid(Maze& maze, Grid grid);
void join_edges(Problem& problem, Wrap wrap);
/// Makes rock of the lines around a thin-walled board that no step crosses.
void close_outer_lines(Maze& maze);

/// Makes towers of the cells that are drawn with an entry's mark.
void build_marked_towers(Maze& maze);
/// Changes what may be built, and makes the layout's walls towers of the new entries.
void change_entries(Maze& maze, std::vector<TowerKind> entries);
/// The layout's towers become part of the map.
void keep_towers(Maze& maze);

/// As if the mark were moved in the file: the cells that had it become open.
void move_mark(Maze& maze, char mark, Cell cell);

}  // namespace longmaze
