#pragma once

#include "core/model/maze.hpp"
#include "core/support/random.hpp"

namespace longmaze {

/// One corridor, wound along whatever is solid. It takes one pass over the board, so even the largest has a
/// decent maze at once. With 8 moves on an open board it is a spiral, which is as good as any layout. It
/// heeds no stop but the goal, and may be blocked.
Layout coil_layout(const Problem& problem, Random& random);

}  // namespace longmaze
