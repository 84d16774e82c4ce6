// Bitboard BFS for one leg of a route with 4 moves: from its goals until its sources are met.
#pragma once

#include "core/kernels/planes.hpp"

namespace longmaze {

struct LegFlood {
  const Planes* goals = nullptr;
  const Planes* sources = nullptr;
  const Planes* ice = nullptr;
  int row_shift = 0;
  bool to_every_source = false;

  /// In: the open cells. Out: those that the flood has not reached.
  Planes unseen{};

  /// Out: one board of K words for each distance. With ice there are two: the cells at that distance when
  /// crossed along a row of the planes, then along a column. If the goals share a colour, only the planes of
  /// that layer's colour are written.
  std::uint64_t* layers = nullptr;
};

/// Returns the distance of the nearest source, or -1 if the flood ends too soon.
using LegKernel = int (*)(LegFlood& flood);

enum class GoalColour : std::uint8_t { even, odd, both };

LegKernel leg_kernel(int planes, bool icy, GoalColour colour);

}  // namespace longmaze
