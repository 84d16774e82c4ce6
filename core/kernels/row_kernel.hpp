#pragma once

#include <cstdint>
#include <vector>

#include "core/model/maze.hpp"

namespace longmaze {

/// Bitboard BFS for any size. Rows lie one after another, each in whole words with a solid bit at the end.
/// A layer costs as much as the rows that it spans, so this suits open boards and not long corridors.
class RowBoard {
 public:
  /// What the kernel works on. Two solid rows lie above and below the board.
  struct Words {
    int per_row = 0;
    std::vector<std::uint64_t> open, unseen, layer, next;
  };

  RowBoard(Size size, Moves moves);

  void assign(const CellFlags& open);
  void flip(Cell cell) { words_.open[word(cell)] ^= mask(cell); }
  int farthest(Cell start);

 private:
  int word(Cell cell) const { return (size_.row(cell) + 2) * words_.per_row + size_.column(cell) / 64; }
  std::uint64_t mask(Cell cell) const { return std::uint64_t{1} << (size_.column(cell) % 64); }

  Size size_;
  Moves moves_;
  Words words_;
};

}  // namespace longmaze
