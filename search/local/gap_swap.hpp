#pragma once

#include "core/model/maze.hpp"
#include "core/support/random.hpp"

namespace longmaze {

/// Closes a gap that the route needs, and opens a barrier somewhere else to let it through. The walls stay
/// nearly the same while the legs go round other sides of them, which no small move can bring about. The
/// layout must have a score, and plain walls. It comes back as it is if no such swap is found.
Layout with_gap_swapped(const Problem& problem, Layout layout, Random& random);

}  // namespace longmaze
