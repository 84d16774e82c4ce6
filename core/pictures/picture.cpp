#include "core/pictures/picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/pictures/palette.hpp"
#include "core/support/error.hpp"

namespace longmaze {
namespace {

constexpr int picture_margin = 8;
constexpr int frame_width = 2;
constexpr int caption_height = 32;
constexpr int caption_width = 340;
constexpr int smallest_for_lines = 4;  // cell sizes, in pixels
constexpr int smallest_for_marks = 8;
constexpr double smallest_text = 8;

int cell_side(Size size, const PictureOptions& options) {
  constexpr int most_pixels = 8192;
  const int longest = std::max(size.width, size.height);
  const int side = options.cell_size.value_or(std::clamp(2000 / longest, 1, 44));
  if (side < 1 || side > most_pixels / longest) {
    throw InputError("--cell-size: a picture has at most {} pixels a side, so choose from 1 to {}",
                     most_pixels, most_pixels / longest);
  }
  return side;
}

/// A line through points that are given in cell sizes from a cell's centre.
void stroke_mark(Canvas& canvas, Point centre, double side, std::initializer_list<Point> shape,
                 Colour colour) {
  std::vector<Point> points;
  for (const Point point : shape) points.push_back(centre + point * side);
  canvas.line(points, std::max(1.0, side / 26), colour);
}

void mark_rock(Canvas& canvas, Point centre, int side) {
  stroke_mark(canvas, centre, side, {{-.18, -.18}, {.18, .18}, {0, 0}, {-.18, .18}, {.18, -.18}},
              palette::rock_cross);
}

void mark_floor(Canvas& canvas, Point centre, int side) {
  stroke_mark(canvas, centre, side, {{-.42, -.42}, {.42, -.42}, {.42, .42}, {-.42, .42}, {-.42, -.42}},
              palette::outline);
}

void mark_ice(Canvas& canvas, Point centre, int side) {
  stroke_mark(canvas, centre, side, {{0, -.46}, {.46, 0}, {0, .46}, {-.46, 0}, {0, -.46}}, palette::start);
}

void draw_badge(Canvas& canvas, Point centre, double side, std::string_view label, Colour colour) {
  canvas.disc(centre, side * 0.47, palette::paper);
  canvas.disc(centre, side * 0.42, colour);
  const double size = std::min(0.55, 0.7 / digit_width / static_cast<double>(label.size())) * side;
  if (size >= smallest_text - 1) canvas.text(centre, size, label, palette::paper);
}

/// Beside a number there is room only for the arrow's head, at the cell's edge.
void draw_arrow(Canvas& canvas, Point centre, int side, const Direction& direction, bool head_only) {
  const Point ahead = Point{1.0 * direction.columns, 1.0 * direction.rows} *
                      (1 / std::hypot(direction.columns, direction.rows));
  const Point across = {-ahead.y, ahead.x};
  const Point tip = ahead * (head_only ? 0.52 : 0.26);
  const double barb = head_only ? 0.12 : 0.2;
  stroke_mark(canvas, centre, side, {tip - (ahead + across) * barb, tip, tip - (ahead - across) * barb},
              palette::ink);
  if (!head_only) stroke_mark(canvas, centre, side, {tip * -1, tip}, palette::ink);
}

}  // namespace

Picture::Picture(const Maze& maze, PictureOptions options)
    : maze_(maze),
      options_(std::move(options)),
      verdict_(judge(maze)),
      field_(flow_from_starts(maze, verdict_)),
      farthest_(field_.reached().empty() ? 0 : field_.distance(field_.reached().back())),
      side_(cell_side(maze.problem.size, options_)),
      corner_{std::floor((width() - maze.problem.size.width * side_) / 2.0), picture_margin} {}

int Picture::width() const {
  return std::max(maze_.problem.size.width * side_ + 2 * picture_margin,
                  options_.caption ? caption_width : 0);
}

int Picture::height() const {
  return maze_.problem.size.height * side_ + 2 * picture_margin + (options_.caption ? caption_height : 0);
}

Point Picture::centre(Cell cell) const {
  const Size size = maze_.problem.size;
  return corner_ + Point{size.column(cell) + 0.5, size.row(cell) + 0.5} * side_;
}

Colour Picture::fill(Cell cell) const {
  if (maze_.problem.is_rock(cell)) return palette::rock;
  if (maze_.layout.walls[cell]) return palette::wall;
  return field_.reaches(cell) ? palette::heat(field_.distance(cell), farthest_) : palette::unreached;
}

double Picture::number_size() const {
  return side_ * std::min(0.42, 0.62 / digit_width / static_cast<double>(std::to_string(farthest_).size()));
}

// Pathery's walkers slide and jump, so a plain distance would pass for a count of steps that it is not.
bool Picture::shows_numbers() const {
  return options_.numbers && number_size() >= smallest_text && !maze_.problem.pathery;
}

std::map<Cell, Picture::Badge> Picture::badges() const {
  const Problem& problem = maze_.problem;
  std::map<Cell, Badge> badges;
  const auto add = [&](const Cells& cells, const std::string& label, Colour colour) {
    for (const Cell cell : cells) badges[cell] = {label, colour};
  };
  if (problem.kind() == Kind::box && verdict_.score) {
    add({verdict_.legs.front().path.back()}, options_.numbers ? std::to_string(farthest_) : "",
        palette::goal);
  }
  for (const auto& [mark, cells] : problem.marks) {
    if (problem.ground_costs.contains(mark)) continue;
    add(cells, std::string(1, mark), mark == 'G' ? palette::goal : palette::waypoint);
  }
  add(verdict_.starts, "S", palette::start);
  if (!problem.pathery) return badges;
  for (const Lane& lane : problem.lanes) {
    add(lane.starts, lane.name == "red" ? "R" : "S", palette::start);
    add(lane.rocks, lane.name == "red" ? "XR" : "XS", palette::wall);
    for (std::size_t index = 0; index + 1 < lane.stops.size(); ++index)
      add(lane.stops[index].cells, lane.stops[index].name.substr(lane.stops[index].name.find(' ') + 1),
          palette::waypoint);
  }
  for (std::size_t index = 0; index < problem.tiles.teleports.size(); ++index) {
    add(problem.tiles.teleports[index].entrances, fmt::format("T{}", index + 1), palette::teleport);
    add(problem.tiles.teleports[index].exits, fmt::format("U{}", index + 1), palette::teleport);
  }

  return badges;
}

void Picture::draw_cells(Canvas& canvas) const {
  const Size size = maze_.problem.size;
  std::vector<Colour> colours(size.cells());
  for (Cell cell = 0; cell < size.cells(); ++cell) colours[cell] = fill(cell);
  // Cells too small for a line take the route's colour, unless that would hide the whole heat map.
  if (options_.route && side_ < smallest_for_lines) {
    const std::vector<Cell> path = verdict_.path();
    if (2 * path.size() < field_.reached().size()) {
      for (const Cell cell : path) colours[cell] = palette::route;
    }
  }
  const Point far = corner_ + Point{1.0 * size.width, 1.0 * size.height} * side_;
  canvas.line(std::array{corner_, Point{far.x, corner_.y}, far, Point{corner_.x, far.y}, corner_},
              2 * frame_width, palette::wall);
  canvas.squares(corner_, size, side_, colours);
}

void Picture::draw_terrain(Canvas& canvas, const std::map<Cell, Badge>& taken) const {
  const Problem& problem = maze_.problem;
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (problem.is_rock(cell)) mark_rock(canvas, centre(cell), side_);
    if (problem.terrain[cell] != Terrain::floor || taken.contains(cell)) continue;
    const bool ice = std::ranges::binary_search(problem.tiles.ice, cell);
    (ice ? mark_ice : mark_floor)(canvas, centre(cell), side_);
  }
}

void Picture::draw_route(Canvas& canvas) const {
  const Size size = maze_.problem.size;
  // Legs often share a corridor. Where no numbers need the room, each gets one of three lanes.
  const bool lanes = verdict_.legs.size() > 1 && !shows_numbers() && !options_.arrows;
  const double width = std::max(1.5, side_ * (lanes || options_.arrows ? 0.07 : 0.14));
  for (std::size_t index = 0; index < verdict_.legs.size(); ++index) {
    const double lane = lanes ? (static_cast<double>(index % 3) - 1) * 0.13 * side_ : 0;
    const std::vector<Cell>& path = verdict_.legs[index].path;
    std::vector<Point> bends;
    for (std::size_t at = 0; at < path.size(); ++at) {
      const Cell cell = path[at];
      const bool ends = at + 1 == path.size() || std::abs(size.row(path[at + 1]) - size.row(cell)) > 1 ||
                        std::abs(size.column(path[at + 1]) - size.column(cell)) > 1;  // a teleport's jump
      const bool straight =
          !ends && !bends.empty() && cell - path[at - 1] == path[at + 1] - cell && size.width > 2;
      if (!straight) bends.push_back(centre(cell) + Point{lane, lane});
      if (ends) canvas.line(std::exchange(bends, {}), width, palette::route);
    }
  }
}

void Picture::draw_field(Canvas& canvas, const std::map<Cell, Badge>& taken) const {
  const bool numbers = shows_numbers();
  if (numbers && options_.route) {
    for (const Cell cell : verdict_.path()) canvas.disc(centre(cell), side_ * 0.35, fill(cell));
  }
  for (const Cell cell : field_.reached()) {
    if (numbers && !taken.contains(cell))
      canvas.text(centre(cell), number_size(), std::to_string(field_.distance(cell)), palette::ink);
    const std::optional<Direction> direction = options_.arrows ? field_.flow(cell) : std::nullopt;
    if (direction) draw_arrow(canvas, centre(cell), side_, *direction, numbers);
  }
}

void Picture::draw_caption(Canvas& canvas) const {
  constexpr double size = 16;
  constexpr int shades = 8;
  constexpr int swatch = 14;
  const double middle = height() - picture_margin - caption_height / 2.0 + 4;
  const auto length = [&](std::string_view text) {
    return static_cast<double>(text.size()) * digit_width * size;
  };
  const std::string score = verdict_.score ? fmt::format("SCORE {}", *verdict_.score) : "NO SCORE";
  canvas.text({picture_margin + 2 + length(score) / 2, middle}, size, score, palette::ink);

  const std::string far = std::to_string(farthest_);
  const double bar = std::floor(width() - picture_margin - length(far) - 6 - shades * swatch);
  std::vector<Colour> colours(shades);
  for (int shade = 0; shade < shades; ++shade) colours[shade] = palette::heat(shade, shades - 1);
  canvas.text({bar - 10, middle}, size, "0", palette::ink);
  canvas.squares({bar, middle - swatch / 2.0}, {shades, 1}, swatch, colours);
  canvas.text({width() - picture_margin - length(far) / 2, middle}, size, far, palette::ink);
}

void Picture::draw(Canvas& canvas) const {
  const std::map<Cell, Badge> marks = badges();
  draw_cells(canvas);
  if (side_ >= smallest_for_marks) draw_terrain(canvas, marks);
  if (side_ >= smallest_for_lines && options_.route) draw_route(canvas);
  if (side_ >= smallest_for_marks) draw_field(canvas, marks);
  // A few badges may outgrow small cells, so that the start and the goal can still be found.
  const int badge_side = marks.size() <= 20 ? std::max(side_, 18) : side_;
  for (const auto& [cell, badge] : marks)
    draw_badge(canvas, centre(cell), badge_side, badge.label, badge.colour);
  if (options_.caption) draw_caption(canvas);
}

std::string picture_title(const Maze& maze, const Verdict& verdict, const PictureOptions& options) {
  const std::string& name = options.title.empty() ? maze.problem.name : options.title;
  return fmt::format("{}{}{}, {}", name, name.empty() ? "" : ": ", describe(maze.problem),
                     verdict.score ? "score " + format_score(maze.problem, *verdict.score) : verdict.failure);
}

void draw_tiles(Canvas& canvas, std::string_view symbols, int side) {
  for (int index = 0; index < std::ssize(symbols); ++index) {
    const char symbol = symbols[index];
    const Point corner = {1.0 * index * side, 0};
    const Point centre = corner + Point{0.5, 0.5} * side;
    canvas.squares(corner, {1, 1}, side,
                   {symbol == '#'   ? palette::rock
                    : symbol == 'W' ? palette::wall
                                    : palette::heat(0, 1)});
    switch (symbol) {
      case '.':
      case 'W': break;
      case '#': mark_rock(canvas, centre, side); break;
      case '_': mark_floor(canvas, centre, side); break;
      case 'S': draw_badge(canvas, centre, side, "S", palette::start); break;
      case 'G': draw_badge(canvas, centre, side, "G", palette::goal); break;
      default: draw_badge(canvas, centre, side, symbols.substr(index, 1), palette::waypoint);
    }
  }
}

}  // namespace longmaze
