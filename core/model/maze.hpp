#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/model/problem.hpp"

namespace longmaze {

/// The choices that a problem leaves free.
struct Layout {
  CellFlags walls;            // the cells of all new towers
  std::optional<Cell> start;  // only where the problem has a free start; without it the scorer picks the best
  /// In reading order. A wall that is in none of them is a tower by itself, of the first entry.
  std::vector<Tower> listed;
  std::vector<int> sold;  // sorted places in the problem's `kept_towers`

  int wall_count() const;
  /// What the budget counts.
  int tower_count() const;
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

/// Each new tower, in reading order.
std::vector<Tower> towers_of(const Layout& layout);

/// The cells on which nothing stands.
CellFlags open_cells(const Problem& problem, const Layout& layout);

/// The cells that take a wall, with those of the towers that the layout sells.
CellFlags building_ground(const Problem& problem, const Layout& layout);

/// The layout that walls in every cell that takes a wall and is not `open`.
Layout walls_around(const Problem& problem, const CellFlags& open);

/// Reads a drawing as a layout of `problem`: each solid cell that is no rock there is a placed wall.
/// Throws InputError if the sizes differ, or if the walls cannot be split into towers in time.
Layout as_layout_of(const Problem& problem, const Maze& drawing);

}  // namespace longmaze
