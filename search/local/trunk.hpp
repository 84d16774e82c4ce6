#pragma once

#include "core/model/maze.hpp"
#include "core/support/random.hpp"

namespace longmaze {

/// A random layout that sends most legs through one gap: the stops lie alternately on the two sides of a
/// barrier that is as short as its course allows. Whatever is then built around the gap is walked by each of
/// those legs. None if the map has one leg, no fixed start or too many cells, or if a few tries find no
/// such barrier within the walls. Larger towers are laid along the barrier.
std::optional<Layout> trunk_layout(const Problem& problem, int most_walls, Random& random);

}  // namespace longmaze
