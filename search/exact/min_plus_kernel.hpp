// The inner loop of the relaxed table: a sparse min-plus product, on 64 columns of bytes at once.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace longmaze {

inline constexpr int tile_lanes = 64;

/// Sums stop here. That understates them, which is the safe side for a lower bound.
inline constexpr std::uint8_t most_walls = 255;

struct alignas(tile_lanes) TileRow {
  std::array<std::uint8_t, tile_lanes> lanes;
};

enum class Choice : std::uint8_t { wall, pass, end, none };

/// One choice in one state. The edges of a state follow each other, and the states come in order.
struct Edge {
  std::uint32_t target : 29;
  std::uint32_t choice : 2;
  std::uint32_t is_first : 1;
};

/// For each state: before[state] = the least of costs[choice] + after[target] over its edges.
void min_plus(std::span<const Edge> edges, const std::array<std::uint8_t, 4>& costs, const TileRow* after,
              TileRow* before);

/// Transposes a square of 64 rows and takes `lowered` off every byte. Returns the least byte written.
std::uint8_t transpose_tile(const TileRow* from, TileRow* to, std::uint8_t lowered);

}  // namespace longmaze
