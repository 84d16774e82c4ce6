// A simpler copy of a problem: how to make it, and how to carry a layout back. A copy has copies of its own.
#pragma once

#include <functional>

#include "core/model/maze.hpp"

namespace longmaze {

struct Copy {
  std::string name;
  Problem problem;
  /// Makes a layout of the original from one of the copy, and mends it as far as that is quick. It may still
  /// be blocked or illegal. Without it a layout is taken as it is.
  std::function<Layout(const Problem& original, const Maze& found)> carry_back;
  bool bounds_original = false;  // no layout of the original scores more than the copy's best
  double share = 1;
  std::int64_t trial_turns = 0;  // for so many it keeps a good share, however far it is behind
  bool keeps_score = false;      // each layout of the copy is legal in the original, and scores the same

  /// Whether nothing is left to search for beside it.
  bool is_enough() const { return keeps_score && bounds_original; }
};
using Copies = std::vector<Copy>;

/// The copies that are one step simpler.
Copies copies_of(const Problem& problem);

// Each of these gives none if it does not apply. In rules.cpp:
Copies with_fixed_order(const Problem& problem);
Copies without_sales(const Problem& problem);
Copies with_summed_lanes(const Problem& problem);
Copies with_single_walls(const Problem& problem);
Copies with_plain_steps(const Problem& problem);
Copies towers_on_plain_ground(const Problem& problem);
Copies without_budget(const Problem& problem);
Copies with_budget_for_barriers(const Problem& problem);
// In arming.cpp, boards.cpp and coarse.cpp:
Copies without_fire(const Problem& problem);
Copies on_flat_squares(const Problem& problem);
Copies in_blocks(const Problem& problem);
Copies on_coarse_board(const Problem& problem);

/// Diagonals cost 1, and go if they need a side, since the same walls then part the same cells with 4 moves.
Problem with_plain_moves(Problem problem);

/// Whether a copy has room for a wall, and can be walked without any.
bool has_a_way(const Problem& problem);

}  // namespace longmaze
