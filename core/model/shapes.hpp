// What may be built, and what has been.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/grid.hpp"

namespace longmaze {

inline constexpr int largest_tower_side = 16;
inline constexpr int most_tower_kinds = 16;

/// A tower's cells in one of its turns, counted from the first as `Board::offset` counts.
using Shape = std::vector<Offset>;

/// One entry of what may be built. By default it is a wall.
struct TowerKind {
  std::string name = "1x1";  // or "tetromino", or "XX/X."
  std::optional<int> count;
  std::vector<Shape> shapes = {{{0, 0}}};  // every distinct turn
  int price = 1;
  std::optional<double> range;
  double damage = 0;
  double slow = 1;
  std::optional<char> mark;

  bool is_armed() const { return damage > 0 || slow > 1; }
  bool operator==(const TowerKind&) const = default;
};

/// A kept tower's entry, if it is none of the problem's.
inline constexpr int no_entry = -1;

struct Tower {
  Cells cells;
  int entry = 0;
  auto operator<=>(const Tower&) const = default;
};

/// The shapes that a name stands for, as they are drawn: in rows and columns from the drawing's corner.
/// Throws InputError if it is malformed or too large.
std::vector<Shape> drawn_shapes(std::string_view name);

/// Any offsets, as a shape.
Shape normalised(Shape offsets);

}  // namespace longmaze
