// Bitboard BFS on up to 64x64 cells, a whole board to a few vectors.
//
// A layer holds one colour of the checkerboard, so a row of it takes 32 bits: column c is bit c / 2. The rows
// are dealt out over V vectors, so that the rows above and below lie in the same lane of the next vectors.
// With V = 4:
//
//     vector 0: rows 0 4  8 ...      vector 2: rows 2 6 10 ...
//     vector 1: rows 1 5  9 ...      vector 3: rows 3 7 11 ...
//
// Up to 30 columns, a lane holds two rows. All then fit into half a vector, where shuffles are quicker.
#pragma once

#include <climits>
#include <span>

#include "core/model/grid.hpp"

namespace longmaze {

class CheckerBoard {
 public:
  static constexpr int largest_side = 64;
  static constexpr int most_targets = 32;
  static constexpr int leap_steps = 16;
  static constexpr int unreached = INT_MAX;

  /// A cell's word and bit.
  struct Spot {
    int word;
    std::uint32_t mask;
  };
  struct alignas(32) Vector : std::array<std::uint32_t, 8> {};
  /// By colour, vector and lane.
  struct alignas(32) Words : std::array<std::uint32_t, 2 * 8 * 8> {};

  /// How a flood went.
  struct Course {
    std::vector<Vector> marks;  // by leap, then by vector: what it had reached, with 4 moves of one colour
    int first_leap = 0;         // from which on it was run
    int last_leap = 0;
    std::vector<int> distances;  // by goal
  };

  /// From some cells to some goals, or without any to the farthest cell.
  struct Flood {
    int colour = 0;
    std::vector<Spot> targets;
    std::vector<std::uint32_t> goals;  // each a set of targets, of which the nearest counts
    Course kept;                       // on the kept board
    Course trial;                      // the last one
  };
  using Kernel = int (*)(const Words& open, const Words& kept_open, Moves moves, Flood& flood);

  CheckerBoard(Size size, Moves moves);

  int colour_of(Cell cell) const { return colour_of(spots_[cell]); }
  static int colour_of(Spot spot) { return spot.word / 64; }
  void assign(const CellFlags& open);
  void flip(Cell cell) { open_[spots_[cell].word] ^= spots_[cell].mask; }
  const Words& open() const { return open_; }

  /// The goals may have `most_targets` cells in all.
  Flood flood_to(std::span<const Cells> goals) const;
  /// The cells in groups from which one flood can begin: with 4 moves, each colour needs its own.
  std::vector<Cells> origin_groups(const Cells& cells) const;
  /// Those are one such group, and must stay open.
  void set_origins(Flood& flood, std::span<const Cell> cells) const;

  /// Makes the flood's trial. It takes up the kept course at the last leap before that meets a change.
  /// Without goals, it returns the distance of the farthest cell.
  int run(Flood& flood) const { return kernel_(open_, kept_open_, moves_, flood); }
  /// Keeps the board as it is, with the trials that the floods have made on it.
  void keep(std::span<Flood> floods);
  static void forget(Flood& flood);

 private:
  Words open_{};
  Words kept_open_{};
  Moves moves_;
  int mark_size_;  // in vectors
  std::vector<Spot> spots_;
  Kernel kernel_;
};

}  // namespace longmaze
