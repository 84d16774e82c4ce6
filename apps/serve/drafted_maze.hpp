// From a draft to a maze, and from a search's maze back to the draft.
#pragma once

#include "apps/serve/draft.hpp"

namespace longmaze {

/// Throws InputError if the map and the rules make no problem.
Maze maze_of(const Draft& draft);

/// As much of such a draft as can be drawn: its ground, its towers and each sound rule, but no lanes.
Maze sketch_of(const Draft& draft);

/// The maze with the user's own towers kept, and only the rest of the budget and the counts left to build.
/// What a search has found beside them is its layout, if that is still legal.
Maze with_own_towers_kept(const Draft& draft);

/// The draft with the layout of `best`, which is a maze of its own problem, or with `keeps_own` of that one.
Draft with_layout_of(Draft draft, const Maze& best, bool keeps_own);

}  // namespace longmaze
