#pragma once

#include "search/chain/strategy.hpp"

namespace longmaze {

/// Drops the walls that add nothing, until each one that is left is needed. On a box without a budget walls
/// are free and part of the pattern, so they stay.
Scored tidied(const Problem& problem, Scored scored);

}  // namespace longmaze
