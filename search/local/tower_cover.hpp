#pragma once

#include "core/model/maze.hpp"
#include "core/support/random.hpp"

namespace longmaze {

/// Builds the problem's towers over as many of these cells as it greedily can. The layout keeps the budget
/// and the counts, and leaves the route open.
Layout cover_with_towers(const Problem& problem, const Cells& cells, Random& random);

}  // namespace longmaze
