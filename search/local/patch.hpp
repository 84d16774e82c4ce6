// An 8x8 piece of the board in one word, bit 8 * row + column, and the moves that keep a corridor whole in
// it.
//
//     . . . . . . . .     Cells change only in the core (c), so that the number of open
//     . z z z z z z .     neighbours changes only in the zone (z and c), where the patch
//     . z c c c c z .     shows all of them.
//     . z c c c c z .
//     . z c c c c z .
//     . z c c c c z .
//     . z z z z z z .
//     . . . . . . . .
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "core/model/problem.hpp"
#include "core/support/random.hpp"

namespace longmaze {

using Patch = std::uint64_t;

inline constexpr Patch patch_core = 0x00003c3c3c3c0000;
inline constexpr Patch patch_zone = 0x007e7e7e7e7e7e00;

/// Without it the default build would call a library function.
constexpr int cell_count(Patch patch) {
  patch -= patch >> 1 & 0x5555555555555555;
  patch = (patch & 0x3333333333333333) + (patch >> 2 & 0x3333333333333333);
  return static_cast<int>(((patch + (patch >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

/// One bit for each cell, with an empty margin, from which patches are cut. The board is kept once for each
/// left edge that a patch can have, as a strip of one byte a row, so that a patch is one load.
class PatchBoard {
 public:
  explicit PatchBoard(Size size)
      : strip_bytes_(size.height + 2 * margin), bytes_(strip_bytes_ * (size.width + 2 * margin)) {}

  void flip(int row, int column) {
    for (int bit = 0; bit < 8; ++bit) bytes_[byte_of(row, column - bit)] ^= 1 << bit;
  }

  /// The patch whose first cell is at `top` and `left`. Its core must overlap the board.
  Patch cut(int top, int left) const {
    static_assert(std::endian::native == std::endian::little);
    Patch patch = 0;
    std::memcpy(&patch, &bytes_[byte_of(top, left)], sizeof patch);
    return patch;
  }

 private:
  static constexpr int margin = 7;

  std::size_t byte_of(int row, int column) const { return (column + margin) * strip_bytes_ + row + margin; }

  std::size_t strip_bytes_;
  std::vector<std::uint8_t> bytes_;
};

struct Rewiring {
  Patch opened = 0;
  Patch closed = 0;
  Patch ends = 0;  // the zone's dead ends afterwards
  Patch new_ends = 0;

  /// One stretch of corridor gave way to another between the same two cells, and nothing else changed.
  bool is_detour = false;
};

/// Flips the cell `first`, and then others at random until no new fork or dead end is left. With `ends_move`
/// a dead end may give way to another. Only `movable` cells flip. Returns false if it gets stuck.
bool rewire(Patch open, Patch movable, Patch first, bool ends_move, Random& random, Rewiring& result);

/// Follows a layout, which starts without walls, and draws rewirings anywhere on it.
class PatchMoves {
 public:
  explicit PatchMoves(const Problem& problem);

  void flip(Cell cell) { open_.flip(size_.row(cell), size_.column(cell)); }

  /// Begins at most two rows and columns from a cell.
  bool draw_near(Cell cell, bool ends_move, Random& random, Rewiring& result) {
    const auto near = [&](int place, int count) {
      return random.between(std::max(place - 2, 0), std::min(place + 2, count - 1));
    };
    const int row = near(size_.row(cell), size_.height);
    return draw(row, near(size_.column(cell), size_.width), ends_move, random, result);
  }

  bool draw_anywhere(bool ends_move, Random& random, Rewiring& result) {
    const int row = random.below(size_.height);
    const int column = random.below(size_.width);
    return draw(row, column, ends_move, random, result);
  }

  /// Begins with the cell at `row` and `column`.
  bool draw(int row, int column, bool ends_move, Random& random, Rewiring& result) {
    const int place_in_core = random.below(16);
    const int rows_in = place_in_core % 4 + 2;
    const int columns_in = place_in_core / 4 + 2;
    top_ = row - rows_in;
    left_ = column - columns_in;
    const Patch first = Patch{1} << (8 * rows_in + columns_in);
    const Patch movable = movable_.cut(top_, left_);
    return (movable & first) != 0 &&
           rewire(open_.cut(top_, left_), movable, first, ends_move, random, result);
  }

  // These two convert between the board and the patch last drawn.
  Cell first_cell(Patch cells) const {
    return size_.cell(top_ + std::countr_zero(cells) / 8, left_ + std::countr_zero(cells) % 8);
  }
  Patch bit_of(Cell cell) const {
    const int row = size_.row(cell) - top_;
    const int column = size_.column(cell) - left_;
    return Size{8, 8}.contains(row, column) ? Patch{1} << (8 * row + column) : 0;
  }

 private:
  Size size_;
  PatchBoard open_;
  PatchBoard movable_;
  int top_ = 0;
  int left_ = 0;
};

}  // namespace longmaze
