#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/model/problem.hpp"

namespace longmaze {

/// One byte for each cell in reading order, 0 or 1.
using CellFlags = std::vector<std::uint8_t>;

/// The choices that a problem leaves free.
struct Layout {
  CellFlags walls;
  std::optional<Cell> start;  // only where the problem has a free start; without it the scorer picks the best

  int wall_count() const;
  bool operator==(const Layout&) const = default;
};

struct Maze {
  Problem problem;
  Layout layout;
  bool operator==(const Maze&) const = default;
};

Layout no_walls(const Problem& problem);

/// The cells that are neither rock nor wall.
CellFlags open_cells(const Problem& problem, const Layout& layout);

/// The layout that walls in every cell that takes a wall and is not `open`.
Layout walls_around(const Problem& problem, const CellFlags& open);

/// Reads a drawing as a layout of `problem`: each solid cell that is no rock there is a placed wall.
/// Throws InputError if the sizes differ.
Layout as_layout_of(const Problem& problem, const Maze& drawing);

}  // namespace longmaze
