#include "core/kernels/leg_kernel.hpp"

#include "core/kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/leg_kernel.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h:
#include "core/kernels/plane_steps.hpp"

HWY_BEFORE_NAMESPACE();
namespace longmaze::HWY_NAMESPACE {

/// The layer of a flood. On ice a cell is two nodes, one for each axis; elsewhere the axes are one.
template <int K, bool Icy>
class Wave {
 public:
  HWY_INLINE explicit Wave(LegFlood& flood) : flood_(flood), out_(flood.layers), q_(flood.row_shift) {
    LONGMAZE_UNROLL
    for (int k = 0; k < K; ++k) {
      by_row_[k] = by_column_[k] = (*flood.goals)[k];
      unseen_by_row_[k] = unseen_by_column_[k] = flood.unseen[k] ^ by_row_[k];
      record(k);
    }
  }

  /// Grows planes First, First + Stride, ... Returns whether the new layer has any cell.
  template <int First, int Stride>
  HWY_INLINE bool advance() {
    const Words rows = by_row_;
    const Words columns = Icy ? by_column_ : by_row_;
    std::uint64_t any = 0;
    out_ += Icy ? 2 * K : K;
    met_ = 0;
    LONGMAZE_UNROLL
    for (int k = First; k < K; k += Stride) {
      const std::uint64_t may_turn = Icy ? ~(*flood_.ice)[k] : ~std::uint64_t{0};
      by_row_[k] = (rows.across(k) | (columns.along(k, q_) & may_turn)) & unseen_by_row_[k];
      unseen_by_row_[k] ^= by_row_[k];
      if constexpr (Icy) {
        by_column_[k] = (columns.along(k, q_) | (rows.across(k) & may_turn)) & unseen_by_column_[k];
        unseen_by_column_[k] ^= by_column_[k];
        any |= by_column_[k];
      }
      any |= by_row_[k];
      record(k);
    }
    return any != 0;
  }

  HWY_INLINE bool meets_source() const { return met_ != 0; }

  /// Stores what is unseen, and returns whether a source is among it.
  HWY_INLINE bool report_unseen() {
    std::uint64_t missing = 0;
    LONGMAZE_UNROLL
    for (int k = 0; k < K; ++k) {
      flood_.unseen[k] = Icy ? unseen_by_row_[k] & unseen_by_column_[k] : unseen_by_row_[k];
      missing |= unseen_by_row_[k] & (*flood_.sources)[k];
    }
    return missing != 0;
  }

 private:
  using Words = Board<K, std::uint64_t>;

  HWY_INLINE void record(int k) {
    out_[k] = by_row_[k];
    if constexpr (Icy) out_[K + k] = by_column_[k];
    met_ |= by_row_[k] & (*flood_.sources)[k];
  }

  LegFlood& flood_;
  std::uint64_t* out_;
  int q_;
  std::uint64_t met_ = 0;
  Words by_row_, by_column_, unseen_by_row_, unseen_by_column_;
};

template <int K, bool Icy, GoalColour Colour>
int flood_leg(LegFlood& flood) {
  constexpr int stride = Colour == GoalColour::both ? 1 : 2;
  Wave<K, Icy> wave(flood);
  int nearest = -1;
  const auto arrived = [&](int distance) HWY_ATTR {
    if (HWY_LIKELY(!wave.meets_source())) return false;
    if (nearest < 0) nearest = distance;
    return !wave.report_unseen() || !flood.to_every_source;
  };
  for (int distance = 0; !arrived(distance); distance += 2) {
    wave.template advance<Colour == GoalColour::even, stride>();
    if (arrived(distance + 1)) break;
    if (!wave.template advance<Colour == GoalColour::odd, stride>()) return -1;
  }
  return nearest;
}

template <bool Icy, std::size_t Index = 0>
LegKernel leg_kernel_for(int planes, GoalColour colour) {
  constexpr int count = plane_counts[Index];
  if constexpr (count < most_planes) {
    if (planes > count) return leg_kernel_for<Icy, Index + 1>(planes, colour);
  }
  if (colour == GoalColour::even) return flood_leg<count, Icy, GoalColour::even>;
  if (colour == GoalColour::odd) return flood_leg<count, Icy, GoalColour::odd>;
  return flood_leg<count, Icy, GoalColour::both>;
}

LegKernel choose_leg_kernel(int planes, bool icy, GoalColour colour) {
  return icy ? leg_kernel_for<true>(planes, colour) : leg_kernel_for<false>(planes, colour);
}

}  // namespace longmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace longmaze {

HWY_EXPORT(choose_leg_kernel);

LegKernel leg_kernel(int planes, bool icy, GoalColour colour) {
  return HWY_DYNAMIC_DISPATCH(choose_leg_kernel)(planes, icy, colour);
}

}  // namespace longmaze
#endif
