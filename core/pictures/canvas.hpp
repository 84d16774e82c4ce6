// The few strokes of which every picture is made, so that SVG, PNG and PDF show the same.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "core/model/board.hpp"

namespace longmaze {

/// 0xRRGGBB. A fourth byte in front says how much shows through.
using Colour = std::uint32_t;

constexpr Colour faded(Colour colour, int percent) { return colour | (100 - percent) * 255U / 100 << 24; }
constexpr double opacity(Colour colour) { return 1 - (colour >> 24) / 255.0; }

// For a text size of 1.
inline constexpr double digit_width = 0.64;
inline constexpr double half_digit_height = 0.36;

enum class Anchor : std::uint8_t { left, middle };

/// A canvas starts white. Its points are in pixels from the top left.
class Canvas {
 public:
  virtual ~Canvas() = default;

  /// A grid of squares, each `side` pixels wide, with one colour for each in reading order.
  virtual void squares(Point corner, Size size, int side, const std::vector<Colour>& colours) = 0;

  /// A line through the points, with round ends and bends.
  virtual void line(std::span<const Point> points, double width, Colour colour) = 0;

  virtual void polygon(std::span<const Point> corners, Colour colour) = 0;

  virtual void disc(Point centre, double radius, Colour colour) = 0;

  /// UTF-8, with half of a digit's height above `at`.
  virtual void text(Point at, double size, std::string_view text, Colour colour, Anchor anchor) = 0;
};

using Drawer = std::function<void(Canvas&)>;

/// Calls `visit` with the first cell and the length of each stretch of a row that has one colour.
template <class Visit>
void for_each_run(Size size, const std::vector<Colour>& colours, Visit visit) {
  for (Cell first = 0, end = 1; first < size.cells(); first = end++) {
    while (size.column(end) > 0 && colours[end] == colours[first]) ++end;
    visit(first, end - first);
  }
}

}  // namespace longmaze
