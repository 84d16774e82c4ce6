#include "core/formats/tiled/outline.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/formats/json.hpp"

namespace longmaze {
namespace {

/// Along one axis: the cells whose middles lie from `low` to `high`, or else if `some` the one between them.
std::pair<int, int> cells_between(double low, double high, bool some) {
  const int first = static_cast<int>(std::ceil(low - 0.5));
  const int end = static_cast<int>(std::ceil(high - 0.5));
  const int middle = static_cast<int>(std::floor((low + high) / 2));
  return first < end || !some ? std::pair(first, end) : std::pair(middle, middle + 1);
}

/// Where the outline crosses a level, from left to right.
std::vector<double> outline_crossings(const TiledOutline& outline, double level) {
  std::vector<double> crossings;
  TiledPoint from = outline.back();
  for (const TiledPoint to : outline) {
    if ((from.y <= level) != (to.y <= level))
      crossings.push_back(from.x + (to.x - from.x) * (level - from.y) / (to.y - from.y));
    from = to;
  }
  std::ranges::sort(crossings);
  return crossings;
}

/// A rectangle whose corners are quarters of an ellipse with these radii.
TiledOutline rounded_outline(TiledPoint size, TiledPoint radii) {
  constexpr int steps = 64;
  TiledOutline outline;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const TiledPoint centre = {quarter % 3 == 0 ? size.x - radii.x : radii.x,
                               quarter < 2 ? size.y - radii.y : radii.y};
    for (int step = 0; step <= steps; ++step) {
      const double angle = std::numbers::pi / 2 * (quarter + 1.0 * step / steps);
      outline.push_back(centre + radii * TiledPoint{std::cos(angle), std::sin(angle)});
    }
  }
  return outline;
}

}  // namespace

TiledPoint tiled_point(const Json& item, std::string_view x_key, std::string_view y_key) {
  return {has_value(item, x_key) ? number_at(item, x_key) : 0,
          has_value(item, y_key) ? number_at(item, y_key) : 0};
}

TiledOutline rectangle_outline(TiledPoint size) { return {{0, 0}, {size.x, 0}, size, {0, size.y}}; }

TiledOutline unturned_outline(const Json& object) {
  for (const std::string_view kind : {"polygon", "polyline"}) {
    if (!has_value(object, kind)) continue;
    TiledOutline outline;
    for (const Json& corner : array_at(object, kind)) outline.push_back(tiled_point(corner, "x", "y"));
    const bool closed = outline.size() > 2 && (kind == "polygon" || outline.front() == outline.back());
    return closed ? outline : TiledOutline();
  }
  const TiledPoint size = tiled_point(object, "width", "height");
  if (size == TiledPoint()) return {size};
  const auto is = [&](std::string_view shape) { return has_value(object, shape) && flag_at(object, shape); };
  const double radius = std::min(size.x, size.y) / 2;
  if (is("capsule")) return rounded_outline(size, {radius, radius});
  return is("ellipse") ? rounded_outline(size, size * TiledPoint{0.5, 0.5}) : rectangle_outline(size);
}

TiledPoint turned_with(const Json& object, TiledPoint point) {
  const double degrees = has_value(object, "rotation") ? number_at(object, "rotation") : 0;
  const double angle = degrees * std::numbers::pi / 180;
  // Quarter turns must be exact, since edges often lie on the middles of cells.
  const auto exact = [&](double value) { return std::fmod(degrees, 90) == 0 ? std::round(value) : value; };
  const double cosine = exact(std::cos(angle));
  const double sine = exact(std::sin(angle));
  return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

void for_each_covered_run(const TiledOutline& outline, const std::function<bool(int)>& is_shifted,
                          const std::function<void(int, int, int)>& visit) {
  const auto [left, right] = std::ranges::minmax(outline, {}, &TiledPoint::x);
  const auto [top, bottom] = std::ranges::minmax(outline, {}, &TiledPoint::y);
  bool covers = false;
  for (const bool thin : {false, true}) {
    if (covers) return;
    const auto [first_row, end_row] = cells_between(top.y, bottom.y, thin);
    for (int row = first_row; row < end_row; ++row) {
      const std::vector<double> crossings = thin && end_row == first_row + 1
                                                ? std::vector{left.x, right.x}
                                                : outline_crossings(outline, row + 0.5);
      for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
        const double shift = is_shifted(row) ? 0.5 : 0;
        const auto [first, end] = cells_between(crossings[index] - shift, crossings[index + 1] - shift, thin);
        if (first < end) visit(row, first, end);
        covers = covers || first < end;
      }
    }
  }
}

}  // namespace longmaze
