// Who does the damage.
#pragma once

#include "core/score/reference.hpp"

namespace longmaze {

/// By cell: what the steps onto it score, over the lanes that count.
std::vector<Score> scores_by_cell(const Problem& problem, const Verdict& verdict);

struct Contribution {
  Tower tower;  // a gun of --fire is one cell with `no_entry`
  Cells range;
  /// The part of the score that is this tower's own damage. These add up to a score that counts damage.
  Score damage = 0;
  /// What the same route would lose if this tower did not slow.
  Score slowing = 0;
};

/// One for each fixed gun, and for each standing tower that shoots or slows.
std::vector<Contribution> contributions(const Maze& maze, const Verdict& verdict);

}  // namespace longmaze
