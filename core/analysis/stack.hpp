// Layouts that come as arrays: one byte for each cell, and not 0 for a wall.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/model/maze.hpp"

namespace longmaze {

/// A wall on a rock is that rock. The start is left for the scorer to choose. Throws InputError if the walls
/// cannot be split into towers in time.
Layout layout_of_array(const Problem& problem, const std::uint8_t* walls);

/// The reference scorer's scores, in steps, for `count` such layouts one after another. NaN where one is
/// blocked or illegal. It takes the same memory for any count.
void score_arrays(const Problem& problem, const std::uint8_t* walls, std::size_t count, double* scores);

}  // namespace longmaze
