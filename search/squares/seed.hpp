// A seed is an optimal snake that stays one when six of its rows, or six of its columns, are repeated.
#pragma once

#include <optional>
#include <string>

#include "core/model/maze.hpp"

namespace longmaze {

enum class Growth : std::uint8_t {
  none,
  together,  // rows and columns must be repeated equally often
  apart,
};

struct Seed {
  Size size;
  CellFlags open;
  Growth growth = Growth::none;
  int row = 0;  // the first of those that are repeated
  int column = 0;

  /// The score, if it is a snake.
  int score() const;

  /// Whether its growth leads to that size.
  bool reaches(Size wanted) const;

  /// With so many more copies of its rows and of its columns. The result does not grow.
  Seed grown(int down, int across) const;

  Seed transposed() const;
  Seed mirrored() const;
};

/// A line such as "seed 29x29 apart 7 8", and then the rows.
std::string format_seed(const Seed& seed);

/// The witnesses in seeds.inc. Nothing about them is taken on trust.
const std::vector<Seed>& stored_seeds();

/// The layout of that size from a stored seed, turned if need be.
std::optional<Seed> grow_stored_seed(Size size);

}  // namespace longmaze
