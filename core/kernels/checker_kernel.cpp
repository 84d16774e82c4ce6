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
using Bytes [[gnu::vector_size(32)]] = std::uint8_t;

/// A flood that holds all reached cells of one colour, and not only the newest: each is next to one of the
/// other colour, so none needs to be marked as seen. It goes in leaps, and looks back on their steps only
/// where a leap has met something.
template <int V, int Colour>
class CheckerFlood {
 public:
  static constexpr int leap_steps = 16;

  HWY_INLINE CheckerFlood(const CheckerBoard::Words& open, const CheckerBoard::Words& origins) : open_(open) {
    LONGMAZE_UNROLL
    for (int k = 0; k < V; ++k) {
      after_[leap_steps - 1][k] = Rows{};
      after_[leap_steps][k] = rows_of(origins, Colour)[k];
    }
  }

  HWY_INLINE void leap() {
    Rows reached[V];
    LONGMAZE_UNROLL
    for (int k = 0; k < V; ++k) {
      before_[k] = after_[leap_steps - 1][k];
      after_[0][k] = reached[k] = after_[leap_steps][k];
    }
    for (int step = 0; step < leap_steps; step += 2) {
      spread<1 - Colour>(reached, after_[step + 1]);
      spread<Colour>(reached, after_[step + 2]);
    }
  }

  /// The step of the last leap that reached the cell, or -1.
  HWY_INLINE int step_to(CheckerBoard::Spot spot) const {
    const int first = CheckerBoard::colour_of(spot) != Colour;
    const auto is_reached = [&, word = spot.word % 64U](int step)
                                HWY_ATTR { return (after_[step][word / 8][word % 8] & spot.mask) != 0; };
    if (is_reached(first)) return first;
    if (HWY_LIKELY(!is_reached(leap_steps - first))) return -1;
    int found = first;
    for (int step = first; step < leap_steps; step += 2) found += is_reached(step) ? 0 : 2;
    return found;
  }

  /// Whether that step of the last leap reached a new cell.
  HWY_INLINE bool has_grown(int step) const {
    const Rows* const earlier = step == 1 ? before_ : after_[step - 2];
    Rows fresh = {};
    LONGMAZE_UNROLL
    for (int k = 0; k < V; ++k) fresh |= after_[step][k] & ~earlier[k];
    const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(fresh);
    return (words[0] | words[1] | words[2] | words[3]) != 0;
  }

 private:
  HWY_INLINE static const Rows* rows_of(const CheckerBoard::Words& words, int colour) {
    return reinterpret_cast<const Rows*>(&words[64 * colour]);
  }

  template <int To>
  HWY_INLINE void spread(Rows* reached, Rows* copy) const {
    // As one shuffle, this would become an instruction that takes twice as long on AMD's CPUs.
    const Rows low_half = __builtin_shufflevector(Rows{}, reached[V - 1], 0, 1, 2, 3, 8, 9, 10, 11);
    Rows above = Rows(__builtin_shufflevector(Bytes(low_half), Bytes(reached[V - 1]), 12, 13, 14, 15, 32, 33,
                                              34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 28, 29, 30, 31, 48, 49,
                                              50, 51, 52, 53, 54, 55, 56, 57, 58, 59));
    const Rows below_last = __builtin_shufflevector(reached[0], Rows{}, 1, 2, 3, 4, 5, 6, 7, 8);
    LONGMAZE_UNROLL
    for (int k = 0; k < V; k += 2) {
      const Rows upper = reached[k];
      const Rows lower = reached[k + 1];
      const Rows both = upper | lower;
      const Rows below = k + 2 < V ? reached[k + 2] : below_last;
      copy[k] = reached[k] = (both | (To == 0 ? upper << 1 : upper >> 1) | above) & rows_of(open_, To)[k];
      copy[k + 1] = reached[k + 1] =
          (both | (To == 0 ? lower >> 1 : lower << 1) | below) & rows_of(open_, To)[k + 1];
      above = lower;
    }
  }

  const CheckerBoard::Words& open_;
  Rows after_[leap_steps + 1][V];  // by step of the last leap
  Rows before_[V];                 // one step before that leap
};

template <int V, int Colour>
int flood_from_colour(const CheckerBoard::Words& open, const CheckerBoard::Words& origins,
                      std::span<const CheckerBoard::Spot> targets, int* distances) {
  using Flood = CheckerFlood<V, Colour>;
  Flood flood(open, origins);
  std::uint64_t missing = (std::uint64_t{1} << targets.size()) - 1;
  for (int distance = 0;; distance += Flood::leap_steps) {
    flood.leap();
    for (std::uint64_t rest = missing; rest != 0; rest &= rest - 1) {
      const int step = flood.step_to(targets[std::countr_zero(rest)]);
      if (step < 0) continue;
      distances[std::countr_zero(rest)] = distance + step;
      missing ^= rest & -rest;
      if (missing == 0) return distance + step;
    }
    if (flood.has_grown(Flood::leap_steps)) continue;
    for (int step = 1; targets.empty() && flood.has_grown(step); ++step) ++distance;
    return distance;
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
