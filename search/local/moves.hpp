#pragma once

#include <cstdint>
#include <span>

#include "core/support/random.hpp"

namespace longmaze {

/// One row of a landscape's table of moves.
template <class Owner>
struct Move {
  const char* name;
  int share;  // of the proposals, in percent
  bool (Owner::*draw)(Random&);
};

/// The index of a row, drawn by the shares.
template <class Table>
int pick_move(const Table& moves, Random& random) {
  int index = 0;
  for (int draw = random.below(100); (draw -= moves[index].share) >= 0;) ++index;
  return index;
}

}  // namespace longmaze
