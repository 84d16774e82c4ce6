#include "search/exact/min_plus_kernel.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "core/kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/exact/min_plus_kernel.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h:
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace longmaze::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::CappedTag<std::uint8_t, tile_lanes>;

void apply_edges(std::span<const Edge> edges, const std::array<std::uint8_t, 4>& costs, const TileRow* after,
                 TileRow* before) {
  constexpr Bytes bytes;
  constexpr std::size_t width = hn::MaxLanes(bytes);
  // The number of edges to a state is unpredictable, so a mask, not a branch, starts each minimum afresh.
  const hn::Vec<Bytes> restart[] = {hn::Zero(bytes), hn::Set(bytes, most_walls)};
  hn::Vec<Bytes> cost[4];
  for (int choice = 0; choice < 4; ++choice) cost[choice] = hn::Set(bytes, costs[choice]);
  hn::Vec<Bytes> least[tile_lanes / width];
  for (auto& part : least) part = hn::Zero(bytes);

  std::ptrdiff_t state = -1;
  for (const Edge edge : edges) {
    state += edge.is_first;
    for (std::size_t part = 0; part < tile_lanes / width; ++part) {
      const auto sum =
          hn::SaturatedAdd(hn::Load(bytes, &after[edge.target].lanes[part * width]), cost[edge.choice]);
      least[part] = hn::Min(hn::Or(least[part], restart[edge.is_first]), sum);
      hn::Store(least[part], bytes, &before[state].lanes[part * width]);
    }
  }
}

/// Transposes 8x8 bytes by swapping ever smaller blocks across the diagonal.
HWY_INLINE void transpose_eight(const TileRow* from, int from_lane, TileRow* to, int to_lane) {
  static_assert(std::endian::native == std::endian::little);
  constexpr std::uint64_t low_parts[] = {0, 0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0, 0x00000000ffffffff};
  std::uint64_t rows[8];
  for (int row = 0; row < 8; ++row) std::memcpy(&rows[row], &from[row].lanes[from_lane], 8);
  LONGMAZE_UNROLL
  for (int block = 4; block > 0; block /= 2) {
    LONGMAZE_UNROLL
    for (int row = 0; row < 8; ++row) {
      if ((row & block) != 0) continue;
      const std::uint64_t difference = (rows[row] >> 8 * block ^ rows[row + block]) & low_parts[block];
      rows[row] ^= difference << 8 * block;
      rows[row + block] ^= difference;
    }
  }
  for (int row = 0; row < 8; ++row) std::memcpy(&to[row].lanes[to_lane], &rows[row], 8);
}

std::uint8_t transpose_and_lower(const TileRow* from, TileRow* to, std::uint8_t lowered) {
  for (int row = 0; row < tile_lanes; row += 8) {
    for (int lane = 0; lane < tile_lanes; lane += 8) transpose_eight(from + row, lane, to + lane, row);
  }
  constexpr Bytes bytes;
  auto least = hn::Set(bytes, most_walls);
  for (int row = 0; row < tile_lanes; ++row) {
    for (std::size_t lane = 0; lane < tile_lanes; lane += hn::Lanes(bytes)) {
      const auto values = hn::SaturatedSub(hn::Load(bytes, &to[row].lanes[lane]), hn::Set(bytes, lowered));
      hn::Store(values, bytes, &to[row].lanes[lane]);
      least = hn::Min(least, values);
    }
  }
  TileRow lanes{};
  hn::Store(least, bytes, lanes.lanes.data());
  return *std::min_element(lanes.lanes.begin(), lanes.lanes.begin() + hn::Lanes(bytes));
}

}  // namespace longmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace longmaze {

HWY_EXPORT(apply_edges);
HWY_EXPORT(transpose_and_lower);

void min_plus(std::span<const Edge> edges, const std::array<std::uint8_t, 4>& costs, const TileRow* after,
              TileRow* before) {
  HWY_DYNAMIC_DISPATCH(apply_edges)(edges, costs, after, before);
}

std::uint8_t transpose_tile(const TileRow* from, TileRow* to, std::uint8_t lowered) {
  return HWY_DYNAMIC_DISPATCH(transpose_and_lower)(from, to, lowered);
}

}  // namespace longmaze
#endif
