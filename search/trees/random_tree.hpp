#pragma once

#include <optional>

#include "core/support/random.hpp"
#include "search/trees/node_map.hpp"

namespace longmaze {

/// A random layout whose corridors are a tree that gets the walkers through, and reaches the teleports where
/// it can. None if a few tries give none, as on a map whose floor holds rings.
std::optional<Layout> random_tree_layout(const Problem& problem, const NodeMap& map, Random& random);

}  // namespace longmaze
