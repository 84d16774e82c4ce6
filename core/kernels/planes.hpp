// A board of up to 1024 cells, dealt out over K words so that no step carries between words.
//
// A cell's position is row * stride + column, with stride = q * K + 1 and at least one solid column of
// padding. Position p is bit p / K of word ("plane") p % K. With K = 4 and stride 9:
//
//     plane  0 1 2 3 0 1 2 3 .        bit  0 0 0 0 1 1 1 1 .
//            1 2 3 0 1 2 3 0 .             2 2 2 3 3 3 3 4 .
//            2 3 0 1 2 3 0 1 .             4 4 5 5 5 5 6 6 .
//
// East and south lead to the next plane, west and north to the one before; south and north also shift by q.
// K is even, so even and odd planes are the two colours of the checkerboard, and a BFS layer that grew from
// one cell lives in half of the words.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/model/maze.hpp"

namespace longmaze {

inline constexpr int most_planes = 16;
using Planes = std::array<std::uint64_t, most_planes>;

/// The numbers of planes for which kernels are compiled.
inline constexpr std::array plane_counts = {2, 4, 6, 8, 10, 12, 16};

class PlaneGeometry {
 public:
  struct Spot {
    std::uint8_t plane;
    std::uint8_t bit;
    bool operator==(const Spot&) const = default;
  };

  /// The fewest planes that hold the board, as it is or transposed; none if it is too large.
  static std::optional<PlaneGeometry> fit(Size size);

  int planes() const { return planes_; }
  int row_shift() const { return row_shift_; }  // q
  bool transposed() const { return transposed_; }
  bool has_spare_row() const { return spots_.back().bit + row_shift_ < 64; }

  Spot spot(Cell cell) const { return spots_[cell]; }
  std::uint64_t mask(Cell cell) const { return std::uint64_t{1} << spots_[cell].bit; }
  bool has(const Planes& board, Cell cell) const { return (board[spots_[cell].plane] & mask(cell)) != 0; }
  void flip(Planes& board, Cell cell) const { board[spots_[cell].plane] ^= mask(cell); }

  Planes pack(const CellFlags& flags) const;
  Planes pack(const Cells& cells) const;

 private:
  int planes_ = 0;
  int row_shift_ = 0;
  bool transposed_ = false;
  std::vector<Spot> spots_;
};

}  // namespace longmaze
