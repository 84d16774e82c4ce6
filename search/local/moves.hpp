#pragma once

#include <cstdint>
#include <vector>

#include "core/support/random.hpp"

namespace longmaze {

/// One row of a landscape's table of moves.
template <class Owner>
struct Move {
  const char* name;
  int share;  // of the proposals, in percent
  bool (Owner::*draw)(Random&);
};

/// What one kind of move has done in a search. Run files show it.
struct MoveTally {
  const char* name;
  std::int64_t tried = 0;
  std::int64_t accepted = 0;
  std::int64_t improved = 0;  // the value of the layout that it was made on
};

template <class Table>
std::vector<MoveTally> tallies_for(const Table& moves) {
  std::vector<MoveTally> tallies;
  tallies.reserve(moves.size());
  for (const auto& move : moves) tallies.push_back({move.name});
  return tallies;
}

/// The index of a row, drawn by the shares.
template <class Table>
int pick_move(const Table& moves, Random& random) {
  int index = 0;
  for (int draw = random.below(100); (draw -= moves[index].share) >= 0;) ++index;
  return index;
}

}  // namespace longmaze
