#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/model/grid.hpp"

namespace longmaze {

inline constexpr int largest_tower_side = 16;
inline constexpr int most_tower_kinds = 16;

struct Offset {
  int rows = 0;
  int columns = 0;
  auto operator<=>(const Offset&) const = default;
};

/// A tower's cells in one of its turns: in reading order, counted from the first.
using Shape = std::vector<Offset>;

/// One entry of what may be built.
struct TowerKind {
  std::string name;  // "2x2", "tetromino", "XX/X."
  std::optional<int> count;
  std::vector<Shape> shapes;  // every distinct quarter turn
  bool operator==(const TowerKind&) const = default;
};

/// Reads SHAPE or SHAPE:COUNT. Throws InputError if it is malformed, torn or too large.
TowerKind parse_tower_kind(std::string_view text);
std::string format_tower_kind(const TowerKind& kind);

/// Any offsets, as a shape.
Shape normalised(Shape offsets);

/// The shape, and what one, two and three quarter turns make of it.
std::array<Shape, 4> quarter_turns(Shape shape);

}  // namespace longmaze
