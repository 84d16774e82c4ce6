#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/model/problem.hpp"

namespace longmaze {

/// The cells of one tower.
using Tower = Cells;

/// The choices that a problem leaves free.
struct Layout {
  CellFlags walls;
  std::optional<Cell> start;  // only where the problem has a free start; without it the scorer picks the best
  /// Only where the problem has tower shapes, and then `walls` is their union. In reading order.
  std::vector<Tower> towers;

  int wall_count() const;
  /// What the budget counts.
  int tower_count() const { return towers.empty() ? wall_count() : static_cast<int>(towers.size()); }
  /// For problems with tower shapes.
  void build(const Tower& tower);
  void demolish(const Tower& tower);
  bool operator==(const Layout&) const = default;
};

struct Maze {
  Problem problem;
  Layout layout;
  bool operator==(const Maze&) const = default;
};

Layout no_walls(const Problem& problem);

/// Each new tower, also where they are single cells.
std::vector<Tower> towers_of(const Layout& layout);

/// The cells that are neither rock nor wall.
CellFlags open_cells(const Problem& problem, const Layout& layout);

/// The layout that walls in every cell that takes a wall and is not `open`.
Layout walls_around(const Problem& problem, const CellFlags& open);

/// Reads a drawing as a layout of `problem`: each solid cell that is no rock there is a placed wall.
/// Throws InputError if the sizes differ, or if the walls cannot be split into towers in time.
Layout as_layout_of(const Problem& problem, const Maze& drawing);

}  // namespace longmaze
