#include "core/kernels/box_kernel.hpp"

#include <algorithm>

#include "core/kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/box_kernel.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h:
#include "core/kernels/plane_steps.hpp"

HWY_BEFORE_NAMESPACE();
namespace longmaze::HWY_NAMESPACE {

/// With 4 moves, a flood from an odd plane takes one step ahead, so that all stages end on the even ones.
template <Moves Rule>
constexpr int head_start(PlaneGeometry::Spot start) {
  return Rule == Moves::four ? start.plane % 2 : 0;
}

template <int K, Moves Rule>
struct SingleFlood {
  HWY_INLINE explicit SingleFlood(const Planes& cells) {
    LONGMAZE_UNROLL
    for (int k = 0; k < K; ++k) open[k] = cells[k];
  }

  /// Goes to the first stage. False if the flood ends before that.
  HWY_INLINE bool begin(PlaneGeometry::Spot start, int q) {
    LONGMAZE_UNROLL
    for (int k = 0; k < K; ++k) reached[k] = std::uint64_t{k == start.plane} << start.bit;
    return head_start<Rule>(start) == 0 || grow<Rule, 0>(reached, open, q) != 0;
  }

  /// Goes to the last kept stage that has reached no changed cell's neighbour, or else to the first.
  HWY_INLINE int resume(const KeptFlood& kept, int q) {
    Board<K, std::uint64_t> changed;
    LONGMAZE_UNROLL
    for (int k = 0; k < K; ++k) changed[k] = open[k] ^ kept.open[k];
    Board<K, std::uint64_t> near = around<Moves::eight>(changed, open, q);
    int stage = 0;
    for (int left = kept.stages; left > 1; left -= left / 2) {
      std::uint64_t met = 0;
      LONGMAZE_UNROLL
      for (int k = 0; k < K; ++k) met |= kept.reached[(stage + left / 2) * K + k] & near[k];
      stage += left / 2 & -static_cast<int>(met == 0);
    }
    LONGMAZE_UNROLL
    for (int k = 0; k < K; ++k) reached[k] = kept.reached[stage * K + k];
    return stage;
  }

  Board<K, std::uint64_t> open, reached;
};

template <int K, Moves Rule>
int farthest(const Planes& open, PlaneGeometry::Spot start, const KeptFlood& kept, int q) {
  SingleFlood<K, Rule> flood(open);
  const int stage = kept.stages > 1 && kept.start == start ? flood.resume(kept, q) : 0;
  if (stage == 0 && !flood.begin(start, q)) return 0;
  for (int distance = head_start<Rule>(start) + 2 * stage;; distance += 2) {
    const bool goes_one_more = grow<Rule, 1>(flood.reached, flood.open, q) != 0;
    if (grow<Rule, 0>(flood.reached, flood.open, q) == 0) return distance + goes_one_more;
  }
}

template <int K, Moves Rule>
void keep(KeptFlood& kept, int q) {
  SingleFlood<K, Rule> flood(kept.open);
  kept.reached.resize((32 * K + 1) * K);
  std::uint64_t* out = kept.reached.data();
  for (bool goes_on = flood.begin(kept.start, q); goes_on;) {
    LONGMAZE_UNROLL
    for (int k = 0; k < K; ++k) *out++ = flood.reached[k];
    grow<Rule, 1>(flood.reached, flood.open, q);
    goes_on = grow<Rule, 0>(flood.reached, flood.open, q) != 0;
  }
  kept.stages = static_cast<int>(out - kept.reached.data()) / K;
}

/// The floods of one vector's layouts. To count a step costs half as much as to take it, so they first leap
/// many steps at a time. Then each goes back to the last leap that it outlived, and counts the rest.
template <int K, Moves Rule, bool SpareRow>
struct VectorFlood {
  static constexpr int leap_steps = 8;

  // An implicit constructor would not be compiled for the instruction set.
  HWY_INLINE VectorFlood() {}

  HWY_INLINE void begin(const Planes& shared_open, PlaneGeometry::Spot shared_start, LayoutBatch& batch,
                        std::size_t first, int q) {
    const auto take = [&](LayoutBatch::Words& flips, std::uint64_t shared, int k) HWY_ATTR {
      const Vector plane = hn::Load(Lanes(), &flips[first]) ^ hn::Set(Lanes(), shared);
      hn::Store(hn::Zero(Lanes()), Lanes(), &flips[first]);
      return SpareRow && k == 0 ? raised(plane, q) : plane;
    };
    LONGMAZE_UNROLL
    for (int k = 0; k < K; ++k) {
      open[k] = take(batch.open_flips[k], shared_open[k], k);
      reached[k] = take(batch.start_flips[k], std::uint64_t{k == shared_start.plane} << shared_start.bit, k);
    }
    if constexpr (Rule == Moves::four) {
      Board<K, Vector> starts;
      starts.copy(reached);
      count(step(0, q), 1);  // the head start
      LONGMAZE_UNROLL
      for (int k = 0; k < K; k += 2) reached[k] = reached[k] | starts[k];
    }
    landing.copy(reached);
  }

  /// The step of that number since the last stage.
  HWY_INLINE Vector step(int number, int q) {
    return number % 2 == 0 ? grow<Rule, 0, SpareRow>(reached, open, q)
                           : grow<Rule, 1, SpareRow>(reached, open, q);
  }

  /// Adds the steps in the lanes that have fresh cells.
  HWY_INLINE void count(Vector fresh, int steps) {
    distance = distance + hn::IfThenZeroElse(fresh == hn::Zero(Lanes()), hn::Set(Lanes(), steps));
  }

  /// The last step of a leap. Returns the fresh cells.
  HWY_INLINE Vector land(int q) {
    const Vector fresh = step(0, q);
    count(fresh, leap_steps);
    LONGMAZE_UNROLL
    for (int k = 0; k < K; ++k)
      landing[k] = hn::IfThenElse(fresh == hn::Zero(Lanes()), landing[k], reached[k]);
    return fresh;
  }

  Board<K, Vector> open, reached, landing;
  Vector distance = hn::Zero(Lanes());
};

constexpr std::size_t batch_size = std::max<std::size_t>(2 * hn::MaxLanes(Lanes()), 8);

/// A step waits for the one before it, so two vectors take turns where their planes fit in the registers.
template <int K, Moves Rule, bool SpareRow>
void farthest_of_each(const Planes& open, PlaneGeometry::Spot start, LayoutBatch& batch, int q) {
  using Flood = VectorFlood<K, Rule, SpareRow>;
  const Lanes lanes;
  constexpr std::size_t width = hn::MaxLanes(lanes);
  constexpr std::size_t at_once = K <= 4 && Rule == Moves::four ? 2 : 1;
  for (std::size_t first = 0; first < batch_size; first += at_once * width) {
    Flood floods[at_once];
    const auto each = [&](auto act) HWY_ATTR {
      LONGMAZE_UNROLL
      for (std::size_t index = 0; index < at_once; ++index) act(floods[index], first + index * width);
    };
    each([&](Flood& flood, std::size_t lane) HWY_ATTR { flood.begin(open, start, batch, lane, q); });
    for (bool goes_on = true; goes_on;) {
      LONGMAZE_UNROLL
      for (int steps = 1; steps < Flood::leap_steps; ++steps)
        each([&](Flood& flood, std::size_t) HWY_ATTR { flood.step(steps, q); });
      Vector fresh = hn::Zero(lanes);
      each([&](Flood& flood, std::size_t) HWY_ATTR { fresh = fresh | flood.land(q); });
      goes_on = !hn::AllTrue(lanes, fresh == hn::Zero(lanes));
    }
    each([&](Flood& flood, std::size_t) HWY_ATTR { flood.reached.copy(flood.landing); });
    LONGMAZE_UNROLL
    for (int steps = 1; steps < Flood::leap_steps; ++steps)
      each([&](Flood& flood, std::size_t) HWY_ATTR { flood.count(flood.step(steps, q), 1); });
    each([&](Flood& flood, std::size_t lane)
             HWY_ATTR { hn::Store(flood.distance, lanes, &batch.scores[lane]); });
  }
}

template <Moves Rule, std::size_t Index = 0>
BoxKernels kernels_for_rule(const PlaneGeometry& geometry) {
  constexpr int count = plane_counts[Index];
  if constexpr (count < most_planes) {
    if (geometry.planes() > count) return kernels_for_rule<Rule, Index + 1>(geometry);
  }
  const bool has_spare_row = Rule == Moves::four && geometry.has_spare_row();
  return {farthest<count, Rule>, keep<count, Rule>,
          has_spare_row ? farthest_of_each<count, Moves::four, true> : farthest_of_each<count, Rule, false>,
          batch_size};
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
