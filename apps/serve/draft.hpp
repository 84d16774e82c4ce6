// A maze as the page edits it. page/workbench/api.js gives the keys.
#pragma once

#include "core/formats/json_fwd.hpp"
#include "core/model/maze.hpp"

namespace longmaze {

/// Throws InputError if the board is larger than the workbench takes.
void require_workbench_size(Size size);

Json draft_json(const Maze& maze);

/// Throws InputError if the draft is malformed, or its map and rules make no problem.
Maze maze_from_draft(const Json& draft);

/// The maze with all its towers kept, and with only the rest of its budget and counts left to build.
Maze with_towers_kept(Maze maze);

}  // namespace longmaze
