// The few strokes of which every picture is made, so that SVG and PNG show the same.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/model/grid.hpp"

namespace longmaze {

/// 0xRRGGBB.
using Colour = std::uint32_t;

/// In pixels from the top left.
struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
};

/// A digit's width, for a text size of 1.
inline constexpr double digit_width = 0.6;

/// A canvas starts white.
class Canvas {
 public:
  virtual ~Canvas() = default;

  /// A grid of squares, each `side` pixels wide, with one colour for each in reading order.
  virtual void squares(Point corner, Size size, int side, const std::vector<Colour>& colours) = 0;

  /// A line through the points, with round ends and bends.
  virtual void line(std::span<const Point> points, double width, Colour colour) = 0;

  virtual void disc(Point centre, double radius, Colour colour) = 0;

  /// Digits and capitals, of which a PNG knows those in `stroke_font.cpp`.
  virtual void text(Point centre, double size, std::string_view text, Colour colour) = 0;
};

}  // namespace longmaze
