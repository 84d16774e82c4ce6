#pragma once

#include "core/model/problem.hpp"

namespace longmaze {

/// Under --entrance border: the cells that can be the only open one of the edge, and the start.
Cells possible_entrances(const Problem& problem);

/// Throws InputError if no layout can have a score.
void require_solvable(const Problem& problem);

}  // namespace longmaze
