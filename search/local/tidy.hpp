#pragma once

#include "search/chain/strategy.hpp"

namespace longmaze {

/// On a box without a budget, walls are free and part of the pattern.
inline bool is_pattern(const Problem& problem) {
  return problem.kind() == Kind::box && !problem.wall_budget && problem.has_plain_walls();
}

/// Drops the towers that add nothing, until each one that is left is needed. A pattern stays whole.
Scored tidied(const Problem& problem, Scored scored);

}  // namespace longmaze
