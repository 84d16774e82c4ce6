// Bitboard BFS over many unrelated layouts of one small board. Each lane of a vector holds one row of one
// layout, so a 16x16 board floods 32 layouts at once with AVX-512.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/model/grid.hpp"

namespace longmaze {

struct StackBoard {
  static constexpr int widest = 56;  // so that a row lies within 8 bytes, wherever it begins
  static constexpr int tallest = 64;

  Size size;
  Moves moves = Moves::four;
  std::array<std::uint64_t, tallest> ground{};  // by row, with column 0 in bit 0: the cells that are no rock
  std::array<std::uint64_t, tallest> floor{};   // of those, the ones that take no wall
  Cell start = no_cell;                         // none: each layout's best
  Cell goal = no_cell;                          // none: the farthest cell; one needs a start
};

/// The steps of `count` layouts, each one byte for a cell and not 0 for a wall. NaN if blocked or illegal.
void score_stack(const StackBoard& board, const std::uint8_t* walls, std::size_t count, double* scores);

}  // namespace longmaze
