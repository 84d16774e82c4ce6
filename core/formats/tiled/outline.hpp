// The shapes of Tiled's objects, and the cells that they cover.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "core/formats/json_fwd.hpp"

namespace longmaze {

struct TiledPoint {
  double x = 0;
  double y = 0;

  bool operator==(const TiledPoint&) const = default;
  TiledPoint operator+(TiledPoint other) const { return {x + other.x, y + other.y}; }
  TiledPoint operator*(TiledPoint scale) const { return {x * scale.x, y * scale.y}; }
};

/// The corners of a polygon, or one point.
using TiledOutline = std::vector<TiledPoint>;

/// Two numbers of an object, each 0 if it is left out.
TiledPoint tiled_point(const Json& item, std::string_view x_key, std::string_view y_key);

TiledOutline rectangle_outline(TiledPoint size);

/// An object's shape from its own position, before its rotation. Empty for a line that encloses nothing.
TiledOutline unturned_outline(const Json& object);

/// Turned about the origin by the object's rotation, which is clockwise on the screen.
TiledPoint turned_with(const Json& object, TiledPoint point);

/// Visits the runs of cells, with `end` past the last, whose middles lie inside an outline that is measured
/// in cells. An outline too thin to hold any takes the cells under its own middle line. Shifted rows lie half
/// a cell to the right.
void for_each_covered_run(const TiledOutline& outline, const std::function<bool(int row)>& is_shifted,
                          const std::function<void(int row, int first, int end)>& visit);

}  // namespace longmaze
