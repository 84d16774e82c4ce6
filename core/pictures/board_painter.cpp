#include "core/pictures/board_painter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/pictures/marks.hpp"
#include "core/pictures/palette.hpp"

namespace longmaze {
namespace {

constexpr int smallest_for_lines = 4;  // cell sizes, in pixels
constexpr int smallest_for_marks = 8;

double length_of(Point way) { return std::hypot(way.x, way.y); }

}  // namespace

BoardPainter::BoardPainter(const Scene& scene, const Shading& shading, const Tiling& tiling,
                           const PictureOptions& options, int round, int side)
    : scene_(scene),
      shading_(shading),
      tiling_(tiling),
      options_(options),
      board_(tiling.board()),
      size_(board_.size()),
      round_(round),
      side_(side),
      room_(side * (tiling.is_square() ? 1 : 0.75)),
      rounds_(options.rounds.empty() ? 0 : size_.cells()) {
  for (int index = 0; index < (round > 0 ? round : std::ssize(options.rounds)); ++index) {
    for (const Tower& tower : options.rounds[index].towers) {
      for (const Cell cell : tower.cells) rounds_[cell] = index + 1;
    }
  }
}

void BoardPainter::draw(Canvas& canvas) const {
  draw_edges(canvas);
  draw_cells(canvas);
  if (side_ >= smallest_for_marks) draw_terrain(canvas);
  const bool has_seams = side_ >= (scene_.towers.empty() ? smallest_for_marks : smallest_for_lines);
  for (Cell cell = 0; has_seams && cell < size_.cells(); ++cell) {
    if (scene_.is_tower(cell) && board_.is_place(cell)) draw_seams(canvas, cell, false);
  }
  draw_ranges(canvas);
  for (std::size_t leg = 0; side_ >= smallest_for_lines && options_.route && leg < scene_.verdict.legs.size();
       ++leg)
    draw_leg(canvas, leg);
  for (Cell cell = 0; round_ > 0 && cell < size_.cells(); ++cell) {
    if (rounds_[cell] == round_) draw_seams(canvas, cell, true);
    if (rounds_[cell] > 0 && rounds_[cell] < round_)
      canvas.polygon(tiling_.outline(cell), faded(palette::paper, 40));
  }
  if (side_ >= smallest_for_marks) draw_numbers_and_flow(canvas);
  if (options_.values.empty()) draw_labels(canvas);
  // A few badges may outgrow small cells, so that the start and the goal can still be found.
  const double badge_side =
      std::max(scene_.maze.problem.grid == Grid::thin ? room_ : side_, scene_.badges.size() <= 20 ? 18.0 : 0);
  for (const auto& [cell, badge] : scene_.badges) draw_badge(canvas, tiling_.centre(cell), badge_side, badge);
}

/// An open line between rooms takes its colour from one of them.
Colour BoardPainter::fill(Cell cell) const {
  if (board_.is_place(cell)) return shading_.fill(cell);
  const Cell line = board_.offset(cell, {});
  if (scene_.is_tower(line) || scene_.cells[line] == '#' || !options_.values.empty())
    return shading_.fill(line);
  Colour colour = palette::ground;
  for (const Offset side : tiling_.sides()) {
    const Cell room = board_.offset(cell, side);
    if (room == no_cell || !board_.is_place(room) || scene_.cells[room] == '#') continue;
    colour = shading_.fill(room);
    if (scene_.shows_distances() || scene_.passes[room] == 0) break;
  }
  return colour;
}

double BoardPainter::number_size() const {
  const std::size_t digits =
      rounds_.empty() ? shading_.digits() : std::to_string(options_.rounds.size()).size();
  const double size = side_ * std::min(0.42, 0.8 / digit_width / static_cast<double>(digits));
  return options_.numbers && size >= smallest_text ? size : 0;
}

void BoardPainter::draw_edges(Canvas& canvas) const {
  const Point corner = tiling_.corner() - Point{1, 1};
  const Point extent = tiling_.extent() + Point{2, 2};
  const Wrap wrap = scene_.maze.problem.wrap;
  for (const auto& [along, is_joined] :
       {std::pair(Point{0, extent.y}, wrap.x), {Point{extent.x, 0}, wrap.y}}) {
    for (const Point from : {corner, corner + extent - along}) {
      is_joined ? draw_dashes(canvas, from, from + along, 2.5, palette::start)
                : canvas.line(std::array{from, from + along}, 1.5, palette::outline);
    }
  }
}

void BoardPainter::draw_cells(Canvas& canvas) const {
  const std::vector<Leg>& legs = scene_.verdict.legs;
  std::vector<Colour> colours(size_.cells());
  for (Cell cell = 0; cell < size_.cells(); ++cell) colours[cell] = fill(cell);
  // Cells too small for a line take their leg's colour, unless that would hide the whole heat map.
  if (options_.route && side_ < smallest_for_lines && scene_.weights.empty() &&
      (!scene_.shows_distances() || 2 * scene_.verdict.path().size() < scene_.field.reached().size())) {
    for (std::size_t leg = 0; leg < legs.size(); ++leg) {
      for (const Cell cell : legs[leg].path) colours[cell] = palette::legs[leg % palette::legs.size()].colour;
    }
  }
  if (tiling_.is_square()) return canvas.squares(tiling_.corner(), size_, side_, colours);
  for (Cell cell = 0; cell < size_.cells(); ++cell) canvas.polygon(tiling_.outline(cell), colours[cell]);
}

void BoardPainter::draw_terrain(Canvas& canvas) const {
  const Colour grid = faded(palette::ink, 9);
  const auto at = [&](int row, int column) {
    return tiling_.corner() + Point{1.0 * column, 1.0 * row} * side_;
  };
  for (int row = 1; tiling_.is_square() && row < size_.height; ++row)
    canvas.line(std::array{at(row, 0), at(row, size_.width)}, 1, grid);
  for (int column = 1; tiling_.is_square() && column < size_.width; ++column)
    canvas.line(std::array{at(0, column), at(size_.height, column)}, 1, grid);
  const bool is_thin = scene_.maze.problem.grid == Grid::thin;
  for (Cell cell = 0; cell < size_.cells(); ++cell) {
    const char symbol = scene_.cells[cell];
    if (!board_.is_place(cell) && symbol != 'x') continue;
    if (!tiling_.is_square()) canvas.line(tiling_.outline(cell), 1, grid);
    if (!is_thin || symbol != '_') draw_ground_mark(canvas, tiling_.centre(cell), room_, symbol);
    const double aside = scene_.look_at(cell) != nullptr ? 0.3 * room_ : 0;
    if (symbol == 'K') canvas.disc(tiling_.centre(cell) + Point{aside, aside}, side_ * 0.11, palette::seam);
  }
  for (const Cell cell : scene_.costly) {
    if (!scene_.is_tower(cell)) draw_hatching(canvas, tiling_.centre(cell), room_);
  }
}

/// The lines between a tower's cell and other towers, or the frame round one of this round.
void BoardPainter::draw_seams(Canvas& canvas, Cell cell, bool is_fresh) const {
  const std::vector<Point> corners = tiling_.outline(cell);
  for (std::size_t side = 0; side + 1 < corners.size(); ++side) {
    const Cell next = board_.offset(cell, tiling_.sides()[side]);
    if (next != no_cell && scene_.tower_at(cell) != nullptr && scene_.tower_at(cell) == scene_.tower_at(next))
      continue;
    const std::span ends = std::span(corners).subspan(side, 2);
    if (is_fresh) {
      canvas.line(ends, std::max(2.0, side_ / 7.0), palette::fresh);
    } else if (next > cell && scene_.is_tower(next)) {
      canvas.line(ends, std::max(1.0, side_ / 22.0), palette::seam);
    }
  }
}

/// A range goes on beyond a joined edge.
void BoardPainter::draw_ranges(Canvas& canvas) const {
  const Problem& problem = scene_.maze.problem;
  const auto draw_range = [&](const Cells& cells, double radius, Colour colour) {
    for (int down = -problem.wrap.y; down <= int{problem.wrap.y}; ++down) {
      for (int right = -problem.wrap.x; right <= int{problem.wrap.x}; ++right) {
        const Point centre =
            tiling_.middle(cells) + Point{right * tiling_.period().x, down * tiling_.period().y};
        draw_circle(canvas, centre, radius * side_, tiling_.corner(), tiling_.corner() + tiling_.extent(),
                    faded(colour, 70));
      }
    }
  };
  for (const Gun& gun : problem.guns) draw_range({gun.cell}, gun.radius, palette::fire);
  for (const ShownTower& tower : scene_.towers) {
    const Badge* look = scene_.look_at(tower.cells.front());
    if (look != nullptr && problem.entries[tower.entry].range)
      draw_range(tower.cells, *problem.entries[tower.entry].range, look->colour);
  }
}

/// Under numbers a lone leg is a pale band, which they do not break.
void BoardPainter::draw_leg(Canvas& canvas, std::size_t index) const {
  const std::vector<Leg>& legs = scene_.verdict.legs;
  const palette::LegStyle style = palette::legs[index % palette::legs.size()];
  const bool is_band = shading_.mode() == Shading::Mode::distances && number_size() > 0 && rounds_.empty();
  const double width = is_band ? room_ * 0.62 : std::max(1.5, side_ * (legs.size() == 1 ? 0.13 : 0.065));
  const Colour colour =
      is_band ? faded(palette::paper, 70) : faded(style.colour, options_.values.empty() ? 100 : 40);
  const Cells& path = legs[index].path;
  std::vector<Point> bends;
  Point behind;
  for (std::size_t step = 0; step < path.size(); ++step) {
    const Cell next = path[std::min(step + 1, path.size() - 1)];
    const Point here = tiling_.centre(path[step]) + style.offset * side_;
    const Point there = tiling_.centre(next) + style.offset * side_;
    const Point ahead = tiling_.step(path[step], next);
    // A teleport's jump ends a line too.
    const bool ends = step + 1 == path.size() || length_of(ahead) > 1.5 * side_;
    if (ends || bends.empty() || length_of(ahead - behind) > 0.01) bends.push_back(here);
    behind = ahead;
    if (ends) {
      canvas.line(std::exchange(bends, {}), width, colour);
    } else if (length_of(here + ahead - there) > 0.01) {
      // The step crosses a joined edge.
      bends.push_back(here + ahead * 0.5);
      canvas.line(std::exchange(bends, {there - ahead * 0.5}), width, colour);
    } else if (!is_band && options_.values.empty() && side_ >= smallest_for_marks &&
               (step + index) % 6 == 1) {
      draw_arrow_head(canvas, here + ahead * 0.6, ahead, std::max(3.0, side_ * 0.17), colour);
    }
  }
}

void BoardPainter::draw_labels(Canvas& canvas) const {
  for (const ShownTower& tower : scene_.towers) {
    const Cell first = tower.cells.front();
    const Badge* look = scene_.look_at(first);
    if (look == nullptr) continue;
    const Point middle = tiling_.middle(tower.cells);
    const std::string label =
        look->label + (rounds_.empty() || rounds_[first] == 0 ? "" : std::to_string(rounds_[first]));
    const double size = (board_.is_place(first) ? side_ : side_ / 2.0) *
                        std::min(0.6, 1.2 / static_cast<double>(label.size()));
    if (!board_.is_place(first)) canvas.disc(middle, side_ * 0.22, look->colour);
    if (size >= smallest_text) canvas.text(middle, size, label, palette::paper, Anchor::middle);
  }
}

void BoardPainter::draw_numbers_and_flow(Canvas& canvas) const {
  const double size = number_size();
  // Legs cross the middle of a cell, so a count stands in its corner.
  const bool is_aside = rounds_.empty() && (shading_.mode() == Shading::Mode::passes ||
                                            shading_.mode() == Shading::Mode::weights);
  const Point aside = !is_aside                               ? Point()
                      : scene_.maze.problem.grid == Grid::hex ? Point{0, -.35} * side_
                                                              : Point{-.3, -.36} * room_;
  for (Cell cell = 0; cell < size_.cells(); ++cell) {
    const bool has_round = !rounds_.empty() && rounds_[cell] > 0 && scene_.look_at(cell) == nullptr;
    const std::string text = size == 0 || scene_.badges.contains(cell) ? ""
                             : rounds_.empty()                         ? shading_.number(cell)
                             : has_round                               ? std::to_string(rounds_[cell])
                                                                       : "";
    const bool is_on_line = !board_.is_place(cell);
    if (!text.empty()) {
      if (is_on_line) canvas.disc(tiling_.centre(cell), side_ * 0.24, shading_.fill(cell));
      canvas.text(tiling_.centre(cell) + aside, is_on_line ? size * 0.65 : size, text,
                  scene_.is_tower(cell) ? palette::paper : palette::ink, Anchor::middle);
    }
    if (const std::optional<Link> flow = options_.arrows ? scene_.field.flow(cell) : std::nullopt) {
      const Point ahead = tiling_.step(cell, flow->to);
      draw_arrow_head(canvas, tiling_.centre(cell) + ahead * (size > 0 ? 0.52 : 0.1), ahead,
                      side_ * (size > 0 ? 0.1 : 0.18), palette::ink);
    }
  }
}

}  // namespace longmaze
