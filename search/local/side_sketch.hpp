#pragma once

#include "core/model/graph.hpp"
#include "core/support/random.hpp"

namespace longmaze {

inline constexpr int no_side = -1;

/// Puts the stops of each lane on two sides in turn, and joins those of each side by ways that keep clear of
/// the other's. Returns each cell's side, or nothing unless both sides have a stop. So many percent of the
/// legs stay on one side, and a stop that cannot be joined without shutting others in is left on neither.
std::vector<int> sketch_sides(const Problem& problem, const NodeLists<Node>& ways, int skip_percent,
                              Random& random);

}  // namespace longmaze
