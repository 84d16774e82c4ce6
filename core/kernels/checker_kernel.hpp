// Bitboard BFS with 4 moves on up to 64x64 cells, a whole board to a few vectors.
//
// A layer holds one colour of the checkerboard, so a row of it takes 32 bits: column c is bit c / 2. The rows
// are dealt out over V vectors, so that the rows above and below lie in the same lane of the next vectors.
// With V = 4:
//
//     vector 0: rows 0 4  8 ...      vector 2: rows 2 6 10 ...
//     vector 1: rows 1 5  9 ...      vector 3: rows 3 7 11 ...
#pragma once

#include <span>

#include "core/model/grid.hpp"

namespace longmaze {

class CheckerBoard {
 public:
  static constexpr int largest_side = 64;

  /// A cell's word and bit.
  struct Spot {
    int word;
    std::uint32_t mask;
  };
  /// By colour, vector and lane.
  struct alignas(32) Words : std::array<std::uint32_t, 2 * 8 * 8> {};
  using Kernel = int (*)(const Words& open, const Words& origins, int colour, std::span<const Spot> targets,
                         int* distances);

  explicit CheckerBoard(Size size);

  Spot spot(Cell cell) const { return spots_[cell]; }
  static int colour_of(Spot spot) { return spot.word / 64; }
  void assign(const CellFlags& open);
  void flip(Cell cell) { open_[spots_[cell].word] ^= spots_[cell].mask; }

  /// Floods from open cells of one colour until it has met every target, or everything if there are none.
  /// Writes the distance of each of up to 32 targets that it meets. Without any, it returns that of the
  /// farthest cell.
  int flood(const Words& origins, int colour, std::span<const Spot> targets, int* distances) const {
    return kernel_(open_, origins, colour, targets, distances);
  }

 private:
  Words open_{};
  std::vector<Spot> spots_;
  Kernel kernel_;
};

}  // namespace longmaze
