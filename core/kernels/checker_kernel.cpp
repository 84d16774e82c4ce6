#include "core/kernels/checker_kernel.hpp"

#include <bit>

#include "core/kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/checker_kernel.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h:
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace longmaze::HWY_NAMESPACE {

// The layout needs eight lanes on every CPU, so these are the compiler's vectors and not Highway's.
using Rows [[gnu::vector_size(32), gnu::may_alias]] = std::uint32_t;

/// Turns the layer of the other colour into the next one: spread, keep the unseen, mark them seen.
template <int V, int Colour>
HWY_INLINE void spread_rows(Rows* layer, CheckerBoard::Words& unseen_words) {
  Rows* const unseen = reinterpret_cast<Rows*>(&unseen_words[64 * Colour]);
  const Rows none = {};
  Rows above = __builtin_shufflevector(layer[V - 1], none, 8, 0, 1, 2, 3, 4, 5, 6);
  const Rows below_last = __builtin_shufflevector(layer[0], none, 1, 2, 3, 4, 5, 6, 7, 8);
  LONGMAZE_UNROLL
  for (int k = 0; k < V; ++k) {
    const Rows here = layer[k];
    const Rows across = here | ((k + Colour) % 2 == 0 ? here << 1 : here >> 1);
    layer[k] = (across | above | (k + 1 < V ? layer[k + 1] : below_last)) & unseen[k];
    unseen[k] ^= layer[k];
    above = here;
  }
}

template <int V>
HWY_INLINE bool has_cells(const Rows* layer) {
  Rows any = layer[0];
  LONGMAZE_UNROLL
  for (int k = 1; k < V; ++k) any |= layer[k];
  const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(any);
  return (words[0] | words[1] | words[2] | words[3]) != 0;
}

template <int V, int Colour>
int flood_from_colour(const CheckerBoard::Words& open, const CheckerBoard::Words& origins,
                      std::span<const CheckerBoard::Spot> targets, int* distances) {
  CheckerBoard::Words unseen = open;
  Rows layer[V];
  LONGMAZE_UNROLL
  for (int k = 0; k < V; ++k) {
    layer[k] = reinterpret_cast<const Rows*>(&origins[64 * Colour])[k];
    reinterpret_cast<Rows*>(&unseen[64 * Colour])[k] ^= layer[k];
  }
  std::uint64_t missing = (std::uint64_t{1} << targets.size()) - 1;
  for (int distance = 0;; distance += 2) {
    for (std::uint64_t rest = missing; rest != 0; rest &= rest - 1) {
      const CheckerBoard::Spot target = targets[std::countr_zero(rest)];
      if (HWY_LIKELY((unseen[target.word] & target.mask) != 0)) continue;
      distances[std::countr_zero(rest)] = distance - (CheckerBoard::colour_of(target) != Colour);
      missing ^= rest & -rest;
      if (missing == 0) return distance;
    }
    // Only a flood to the farthest cell must know its last layer exactly.
    if ((targets.empty() || distance % 16 == 0) && !has_cells<V>(layer)) return distance - 1;
    spread_rows<V, 1 - Colour>(layer, unseen);
    if (targets.empty() && !has_cells<V>(layer)) return distance;
    spread_rows<V, Colour>(layer, unseen);
  }
}

template <int V>
int flood_checkers(const CheckerBoard::Words& open, const CheckerBoard::Words& origins, int colour,
                   std::span<const CheckerBoard::Spot> targets, int* distances) {
  return (colour == 0 ? flood_from_colour<V, 0> : flood_from_colour<V, 1>)(open, origins, targets, distances);
}

CheckerBoard::Kernel choose_checker_kernel(int vectors) {
  return std::array{flood_checkers<2>, flood_checkers<4>, flood_checkers<6>,
                    flood_checkers<8>}[vectors / 2 - 1];
}

}  // namespace longmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace longmaze {

HWY_EXPORT(choose_checker_kernel);

CheckerBoard::CheckerBoard(Size size) {
  const int vectors = (size.height + 15) / 16 * 2;
  kernel_ = HWY_DYNAMIC_DISPATCH(choose_checker_kernel)(vectors);
  for (Cell cell = 0; cell < size.cells(); ++cell) {
    const int row = size.row(cell);
    const int column = size.column(cell);
    spots_.push_back({(row + column) % 2 * 64 + row % vectors * 8 + row / vectors, 1U << column / 2});
  }
}

void CheckerBoard::assign(const CellFlags& open) {
  open_ = {};
  for (Cell cell = 0; cell < std::ssize(open); ++cell) {
    if (open[cell]) flip(cell);
  }
}

}  // namespace longmaze
#endif
