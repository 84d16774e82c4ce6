#pragma once

#include "core/model/problem.hpp"

namespace longmaze {

/// For an induced path among so many cells and the edges between them. Each edge is one of the path's n - 1,
/// or touches a wall, and a wall touches at most 4.
constexpr int most_path_cells(int cells, int edges) { return (4 * cells - edges - 1) / 3; }

/// The most steps that an induced path with 4 moves from `start` can have. A cell that is the only way
/// between two parts of the map can be passed once, so of the caves behind such cells a path visits only one
/// chain.
int steps_by_blocks(const Problem& problem, Cell start);

}  // namespace longmaze
