#include "core/pictures/marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "core/pictures/palette.hpp"

namespace longmaze {
namespace {

/// A line through points that are given in cell sizes from a cell's centre.
void stroke_mark(Canvas& canvas, Point centre, double side, std::initializer_list<Point> shape,
                 Colour colour) {
  std::vector<Point> points;
  for (const Point point : shape) points.push_back(centre + point * side);
  canvas.line(points, std::max(1.0, side / 26), colour);
}

}  // namespace

void draw_ground_mark(Canvas& canvas, Point centre, double side, char symbol) {
  if (symbol == '#' || symbol == 'x') {
    stroke_mark(canvas, centre, side, {{-.18, -.18}, {.18, .18}, {0, 0}, {-.18, .18}, {.18, -.18}},
                symbol == '#' ? palette::outline : palette::kept);
  }
  if (symbol == '_') {
    stroke_mark(canvas, centre, side, {{-.39, -.39}, {.39, -.39}, {.39, .39}, {-.39, .39}, {-.39, -.39}},
                faded(palette::outline, 35));
  }
  if (symbol == '~')
    stroke_mark(canvas, centre, side, {{0, -.46}, {.46, 0}, {0, .46}, {-.46, 0}, {0, -.46}}, palette::start);
}

void draw_hatching(Canvas& canvas, Point centre, double side) {
  stroke_mark(canvas, centre, side, {{-.5, 0}, {0, -.5}}, palette::costly);
  stroke_mark(canvas, centre, side, {{-.5, .5}, {.5, -.5}}, palette::costly);
  stroke_mark(canvas, centre, side, {{0, .5}, {.5, 0}}, palette::costly);
}

void draw_badge(Canvas& canvas, Point centre, double side, const Badge& badge) {
  canvas.disc(centre, side * 0.49, palette::paper);
  canvas.disc(centre, side * 0.43, badge.colour);
  const double size = std::min(0.55, 0.7 / digit_width / static_cast<double>(badge.label.size())) * side;
  if (size >= smallest_text) canvas.text(centre, size, badge.label, palette::paper, Anchor::middle);
}

void draw_frame(Canvas& canvas, Point corner, Point size, double width, Colour colour) {
  canvas.line(std::array{corner, corner + Point{size.x, 0}, corner + size, corner + Point{0, size.y}, corner},
              width, colour);
}

void draw_dashes(Canvas& canvas, Point from, Point to, double width, Colour colour) {
  const Point way = to - from;
  const int dashes = std::max(1, static_cast<int>(std::hypot(way.x, way.y) / 12));
  for (int dash = 0; dash < dashes; ++dash)
    canvas.line(std::array{from + way * ((dash + 0.25) / dashes), from + way * ((dash + 0.75) / dashes)},
                width, colour);
}

void draw_circle(Canvas& canvas, Point centre, double radius, Point least, Point most, Colour colour) {
  const int parts = std::clamp(static_cast<int>(radius), 24, 4000);
  std::vector<Point> arc;
  for (int part = 0; part <= parts; ++part) {
    const double angle = 2 * std::numbers::pi * part / parts;
    const Point point = centre + Point{std::cos(angle), std::sin(angle)} * radius;
    const bool is_inside = point.x >= least.x && point.y >= least.y && point.x <= most.x && point.y <= most.y;
    if (is_inside) arc.push_back(point);
    if (is_inside && part < parts) continue;
    if (arc.size() > 1) canvas.line(arc, 1.4, colour);
    arc.clear();
  }
}

void draw_arrow_head(Canvas& canvas, Point tip, Point heading, double length, Colour colour) {
  const Point ahead = heading * (length / std::hypot(heading.x, heading.y));
  const Point across = Point{-ahead.y, ahead.x} * 0.7;
  canvas.line(std::array{tip - ahead - across, tip, tip - ahead + across}, std::max(1.0, length / 2.6),
              colour);
}

void draw_tiles(Canvas& canvas, std::string_view symbols, Size tile, bool is_hex) {
  const int side = tile.width;
  for (int index = 0; index < std::ssize(symbols); ++index) {
    const char symbol = symbols[index];
    const double x = tile.width / 2.0;
    const double y = tile.height / 2.0;
    const double rim = is_hex ? y / 2 : y;
    const Point centre = {index * side + x, y};
    std::array<Point, 6> corners = {{{0, -y}, {x, -rim}, {x, rim}, {0, y}, {-x, rim}, {-x, -rim}}};
    for (Point& corner : corners) corner = corner + centre;
    canvas.polygon(corners, symbol == '#'   ? palette::rock
                            : symbol == 'W' ? palette::wall
                                            : palette::heat.front());
    if (std::string_view(".W#_").find(symbol) != std::string_view::npos) {
      draw_ground_mark(canvas, centre, side, symbol);
    } else {
      const Colour colour = symbol == 'S'   ? palette::start
                            : symbol == 'G' ? palette::goal
                                            : palette::waypoint;
      draw_badge(canvas, centre, side, {{symbol}, colour});
    }
  }
}

}  // namespace longmaze
