#include "core/kernels/box_kernel.hpp"

#include "core/kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/box_kernel.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h:
#include "core/kernels/plane_steps.hpp"

HWY_BEFORE_NAMESPACE();
namespace longmaze::HWY_NAMESPACE {

template <int K, Moves Rule>
int farthest(const Planes& cells, PlaneGeometry::Spot start, int q) {
  Board<K, std::uint64_t> open, layer, unseen;
  LONGMAZE_UNROLL
  for (int k = 0; k < K; ++k) {
    open[k] = cells[k];
    layer[k] = std::uint64_t{k == start.plane} << start.bit;
    unseen[k] = open[k] ^ layer[k];
  }
  int distance = 0;
  if constexpr (Rule == Moves::four) {
    if (start.plane % 2 == 1 && spread_to_colour<0>(layer, unseen, q) == 0) return 0;
    for (distance = start.plane % 2;; distance += 2) {
      const bool odd_layer = spread_to_colour<1>(layer, unseen, q) != 0;
      if (spread_to_colour<0>(layer, unseen, q) == 0) return distance + odd_layer;
    }
  } else {
    while (spread_eight_ways<Rule>(layer, unseen, open, q) != 0) ++distance;
    return distance;
  }
}

/// The floods of one vector's layouts. `steps` steps in, a lane's distance is `steps + lag`.
template <int K, Moves Rule, bool SpareRow>
struct VectorFlood {
  static constexpr int steps_at_start = Rule == Moves::four ? 1 : 0;

  HWY_INLINE VectorFlood(const LayoutBatch& batch, std::size_t first, int q) {
    LONGMAZE_UNROLL
    for (int k = 0; k < K; ++k) {
      open[k] = hn::Load(Lanes(), &batch.open[k][first]);
      layer[k] = hn::Load(Lanes(), &batch.start[k][first]);
      unseen[k] = open[k] ^ layer[k];
    }
    if constexpr (Rule == Moves::four) {
      // Lanes that start on an odd plane take one step ahead, which brings all onto the same colour.
      note(spread_to_colour<0, SpareRow>(layer, unseen, q));
      LONGMAZE_UNROLL
      for (int k = 0; k < K; k += 2) layer[k] = layer[k] | hn::Load(Lanes(), &batch.start[k][first]);
    }
  }

  /// With 4 moves a step fills one colour. It returns all ones in the lanes whose flood is over.
  template <int Colour>
  HWY_INLINE Vector step(int q) {
    if constexpr (Rule == Moves::four) {
      return note(spread_to_colour<Colour, SpareRow>(layer, unseen, q));
    } else {
      return note(spread_eight_ways<Rule>(layer, unseen, open, q));
    }
  }

  HWY_INLINE Vector note(Vector fresh) {
    const Vector is_over = hn::VecFromMask(Lanes(), fresh == hn::Zero(Lanes()));
    lag = lag + is_over;
    return is_over;
  }

  Board<K, Vector> open, layer, unseen;
  Vector lag = hn::Zero(Lanes());
};

template <int K, Moves Rule, bool SpareRow>
void farthest_of_each(LayoutBatch& batch, int q) {
  using Flood = VectorFlood<K, Rule, SpareRow>;
  const Lanes lanes;
  // A step waits for the one before it, so two vectors take turns where their planes fit in the registers.
  constexpr bool in_pairs = K <= 4 && Rule == Moves::four && hn::MaxLanes(lanes) < LayoutBatch::size;
  constexpr std::size_t second = in_pairs ? hn::MaxLanes(lanes) : 0;
  for (std::size_t first = 0; first < LayoutBatch::size; first += second + hn::Lanes(lanes)) {
    Flood one(batch, first, q);
    Flood other(batch, first + second, q);
    std::uint64_t steps = Flood::steps_at_start;
    for (bool goes_on = true; goes_on; steps += 2) {
      one.template step<1>(q);
      if (in_pairs) other.template step<1>(q);
      Vector is_over = one.template step<0>(q);
      if (in_pairs) is_over = is_over & other.template step<0>(q);
      goes_on = !hn::AllTrue(lanes, hn::MaskFromVec(is_over));
    }
    hn::Store(hn::Set(lanes, steps) + one.lag, lanes, &batch.scores[first]);
    if (in_pairs) hn::Store(hn::Set(lanes, steps) + other.lag, lanes, &batch.scores[first + second]);
  }
}

template <Moves Rule, std::size_t Index = 0>
BoxKernels kernels_for_rule(const PlaneGeometry& geometry) {
  constexpr int count = plane_counts[Index];
  if constexpr (count < most_planes) {
    if (geometry.planes() > count) return kernels_for_rule<Rule, Index + 1>(geometry);
  }
  if (Rule == Moves::four && geometry.has_spare_row())
    return {farthest<count, Rule>, farthest_of_each<count, Moves::four, true>};
  return {farthest<count, Rule>, farthest_of_each<count, Rule, false>};
}

BoxKernels choose_box_kernels(const PlaneGeometry& geometry, Moves moves) {
  if (moves == Moves::four) return kernels_for_rule<Moves::four>(geometry);
  if (moves == Moves::eight) return kernels_for_rule<Moves::eight>(geometry);
  return kernels_for_rule<Moves::eight_without_corner_cutting>(geometry);
}

}  // namespace longmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace longmaze {

HWY_EXPORT(choose_box_kernels);

BoxKernels box_kernels(const PlaneGeometry& geometry, Moves moves) {
  return HWY_DYNAMIC_DISPATCH(choose_box_kernels)(geometry, moves);
}

}  // namespace longmaze
#endif
