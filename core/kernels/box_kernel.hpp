// Bitboard BFS to the farthest cell, for boards that fit in planes. The start must be open.
#pragma once

#include "core/kernels/planes.hpp"

namespace longmaze {

/// Layouts side by side, plane by plane, as vectors load them.
struct LayoutBatch {
  static constexpr int size = 8;
  using Words = std::array<std::uint64_t, size>;

  alignas(64) std::array<Words, most_planes> open;
  alignas(64) std::array<Words, most_planes> start;
  alignas(64) Words scores;
};

struct BoxKernels {
  int (*farthest)(const Planes& open, PlaneGeometry::Spot start, int row_shift);
  void (*farthest_of_each)(LayoutBatch& batch, int row_shift);
};

/// The kernels for the best instruction set that this CPU has.
BoxKernels box_kernels(const PlaneGeometry& geometry, Moves moves);

}  // namespace longmaze
