// Bitboard BFS to the farthest cell, for boards that fit in planes. The start must be open.
#pragma once

#include "core/kernels/planes.hpp"

namespace longmaze {

/// Layouts side by side, plane by plane, as vectors load them. Each is told by the bits in which it differs
/// from a shared layout, and scoring clears those.
struct LayoutBatch {
  static constexpr int capacity = 16;
  using Words = std::array<std::uint64_t, capacity>;

  alignas(64) std::array<Words, most_planes> open_flips{};
  alignas(64) std::array<Words, most_planes> start_flips{};
  alignas(64) Words scores{};
};

/// The course of one flood. That of a similar layout is the same until it comes near a changed cell.
struct KeptFlood {
  Planes open{};
  PlaneGeometry::Spot start{};
  int stages = 0;                      // each is two steps after the last
  std::vector<std::uint64_t> reached;  // by stage, then by plane
};

struct BoxKernels {
  int (*farthest)(const Planes& open, PlaneGeometry::Spot start, const KeptFlood& kept, int row_shift);
  /// Fills in the stages from the open cells and the start.
  void (*keep)(KeptFlood& kept, int row_shift);
  void (*farthest_of_each)(const Planes& open, PlaneGeometry::Spot start, LayoutBatch& batch, int row_shift);
  int batch_size;  // the layouts that it scores: 8 or 16
};

/// The kernels for the best instruction set that this CPU has.
BoxKernels box_kernels(const PlaneGeometry& geometry, Moves moves);

}  // namespace longmaze
