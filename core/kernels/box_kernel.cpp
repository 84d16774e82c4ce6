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

/// Adds one to each lane whose layer is not empty. Returns whether there is such a lane.
HWY_INLINE bool count_layer(Vector& distances, Vector layer) {
  const auto ended = hn::Eq(layer, hn::Zero(Lanes()));
  distances = hn::IfThenElse(ended, distances, distances + hn::Set(Lanes(), 1));
  return !hn::AllTrue(Lanes(), ended);
}

template <int K, Moves Rule>
void farthest_of_each(LayoutBatch& batch, int q) {
  const Lanes lanes;
  for (std::size_t first = 0; first < LayoutBatch::size; first += hn::Lanes(lanes)) {
    Board<K, Vector> open, layer, unseen;
    LONGMAZE_UNROLL
    for (int k = 0; k < K; ++k) {
      open[k] = hn::Load(lanes, &batch.open[k][first]);
      layer[k] = hn::Load(lanes, &batch.start[k][first]);
      unseen[k] = open[k] ^ layer[k];
    }
    Vector distances = hn::Zero(lanes);
    if constexpr (Rule == Moves::four) {
      // Lanes that start on an odd plane take one step ahead, which brings all onto the same colour.
      count_layer(distances, spread_to_colour<0>(layer, unseen, q));
      LONGMAZE_UNROLL
      for (int k = 0; k < K; k += 2) layer[k] = layer[k] | hn::Load(lanes, &batch.start[k][first]);
      do {
        count_layer(distances, spread_to_colour<1>(layer, unseen, q));
      } while (count_layer(distances, spread_to_colour<0>(layer, unseen, q)));
    } else {
      while (count_layer(distances, spread_eight_ways<Rule>(layer, unseen, open, q))) {
      }
    }
    hn::Store(distances, lanes, &batch.scores[first]);
  }
}

template <Moves Rule, std::size_t Index = 0>
BoxKernels kernels_for_rule(int planes) {
  constexpr int count = plane_counts[Index];
  if constexpr (count < most_planes) {
    if (planes > count) return kernels_for_rule<Rule, Index + 1>(planes);
  }
  return {farthest<count, Rule>, farthest_of_each<count, Rule>};
}

BoxKernels choose_box_kernels(int planes, Moves moves) {
  if (moves == Moves::four) return kernels_for_rule<Moves::four>(planes);
  if (moves == Moves::eight) return kernels_for_rule<Moves::eight>(planes);
  return kernels_for_rule<Moves::eight_without_corner_cutting>(planes);
}

}  // namespace longmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace longmaze {

HWY_EXPORT(choose_box_kernels);

BoxKernels box_kernels(int planes, Moves moves) {
  return HWY_DYNAMIC_DISPATCH(choose_box_kernels)(planes, moves);
}

}  // namespace longmaze
#endif
