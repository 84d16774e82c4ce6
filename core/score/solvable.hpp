#pragma once

#include "core/model/problem.hpp"

namespace longmaze {

/// Throws InputError if no layout can have a score.
void require_solvable(const Problem& problem);

}  // namespace longmaze
