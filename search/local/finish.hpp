#pragma once

#include "search/chain/strategy.hpp"

namespace longmaze {

/// Adds, moves and drops single towers until none of that raises the score. A run must end within a second of
/// its limit, so on a large board it stops after a fixed number of trials.
Scored finished(const Problem& problem, Scored scored);

}  // namespace longmaze
