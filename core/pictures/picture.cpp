#include "core/pictures/picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/pictures/cairo_canvas.hpp"
#include "core/pictures/caption.hpp"
#include "core/pictures/marks.hpp"
#include "core/pictures/palette.hpp"
#include "core/pictures/svg_canvas.hpp"
#include "core/support/error.hpp"

namespace longmaze {
namespace {

constexpr int picture_margin = 8;
constexpr int smallest_for_lines = 4;  // cell sizes, in pixels
constexpr int smallest_for_marks = 8;

/// A scene, laid out for drawing.
class Picture {
 public:
  Picture(const Maze& maze, const PictureOptions& options)
      : options_(options),
        board_(maze.problem.size),
        side_(cell_side(board_, options)),
        scene_(maze),
        unit_(static_cast<double>(maze.problem.unit())),
        corner_(Point{1, 1} * picture_margin + (options.caption ? Point{22, 14} : Point())),
        width_(std::max(board_.width * side_, options.caption ? Caption::least_width : 0)),
        caption_(scene_, options, width_) {
    for (const std::optional<Score>& value : options.values) {
      largest_gain_ = std::max(largest_gain_, value.value_or(0));
      largest_loss_ = std::max(largest_loss_, -value.value_or(0));
    }
  }

  Size size() const {
    return {static_cast<int>(corner_.x) + width_ + picture_margin,
            static_cast<int>(corner_.y) + board_.height * side_ + picture_margin +
                (options_.caption ? caption_.height() + picture_margin : 0)};
  }

  /// "Name: 20x10 box, score 125".
  std::string title() const {
    const Problem& problem = scene_.maze.problem;
    const Verdict& verdict = scene_.verdict;
    const std::string& name = options_.title.empty() ? problem.name : options_.title;
    return fmt::format("{}{}{}, {}", name, name.empty() ? "" : ": ", describe(problem),
                       verdict.score ? "score " + format_score(problem, *verdict.score) : verdict.failure);
  }

  void operator()(Canvas& canvas) const {
    draw_cells(canvas);
    if (side_ >= smallest_for_marks) draw_terrain(canvas);
    if (side_ >= smallest_for_lines) draw_seams(canvas);
    for (std::size_t leg = 0; side_ >= smallest_for_lines && options_.route && leg < legs().size(); ++leg)
      draw_leg(canvas, leg);
    if (side_ >= smallest_for_marks) draw_numbers_and_flow(canvas);
    // A few badges may outgrow small cells, so that the start and the goal can still be found.
    const int badge_side = scene_.badges.size() <= 20 ? std::max(side_, 18) : side_;
    for (const auto& [cell, badge] : scene_.badges) draw_badge(canvas, centre(cell), badge_side, badge);
    if (!options_.caption) return;
    draw_rulers(canvas);
    caption_.draw(canvas, at(board_.height, 0) + Point{0, picture_margin});
  }

 private:
  const std::vector<Leg>& legs() const { return scene_.verdict.legs; }
  Point at(double row, double column) const { return corner_ + Point{column, row} * side_; }
  Point centre(Cell cell) const { return at(board_.row(cell) + 0.5, board_.column(cell) + 0.5); }
  bool is_tower(Cell cell) const { return scene_.cells[cell] == 'W' || scene_.cells[cell] == 'K'; }
  long steps(Score score) const { return std::lround(static_cast<double>(score) / unit_); }

  Colour fill(Cell cell) const {
    const auto share = [](Score part, Score whole) {
      return static_cast<double>(std::abs(part)) / static_cast<double>(std::max<Score>(whole, 1));
    };
    if (scene_.cells[cell] == '#') return palette::rock;
    const std::optional<Score> value = options_.values.empty() ? 0 : options_.values[cell];
    if (value && *value < 0)
      return palette::shade(is_tower(cell) ? palette::keystones : palette::losses,
                            share(*value, largest_loss_));
    if (is_tower(cell)) return scene_.cells[cell] == 'W' ? palette::wall : palette::kept;
    if (value > 0) return palette::shade(palette::gains, share(*value, largest_gain_));
    if (!options_.values.empty()) return value ? palette::ground : palette::unreached;
    if (scene_.shows_passes())
      return palette::passes[std::min<std::size_t>(scene_.passes[cell], palette::passes.size() - 1)];
    if (!scene_.field.reaches(cell)) return palette::unreached;
    return palette::shade(palette::heat, share(scene_.field.distance(cell), scene_.farthest));
  }

  std::string number(Cell cell) const {
    if (!options_.rounds.empty())
      return options_.rounds[cell] > 0 ? std::to_string(options_.rounds[cell]) : "";
    if (!options_.values.empty()) {
      const long value = steps(options_.values[cell].value_or(0));
      return value != 0 ? fmt::format("{:+}", value) : "";
    }
    if (scene_.shows_passes()) return scene_.passes[cell] > 1 ? std::to_string(scene_.passes[cell]) : "";
    return scene_.field.reaches(cell) ? std::to_string(steps(scene_.field.distance(cell))) : "";
  }

  /// 0 if no numbers are shown.
  double number_size() const {
    std::size_t digits = scene_.shows_passes() ? 6 : std::to_string(steps(scene_.farthest)).size();
    if (!options_.values.empty())
      digits = 1 + std::to_string(steps(std::max(largest_gain_, largest_loss_))).size();
    if (!options_.rounds.empty()) digits = std::to_string(std::ranges::max(options_.rounds)).size();
    const double size = side_ * std::min(0.42, 0.8 / digit_width / static_cast<double>(digits));
    return options_.numbers && size >= smallest_text ? size : 0;
  }

  void draw_cells(Canvas& canvas) const {
    std::vector<Colour> colours(board_.cells());
    for (Cell cell = 0; cell < board_.cells(); ++cell) colours[cell] = fill(cell);
    // Cells too small for a line take their leg's colour, unless that would hide the whole heat map.
    if (options_.route && side_ < smallest_for_lines &&
        (scene_.shows_passes() || 2 * scene_.verdict.path().size() < scene_.field.reached().size())) {
      for (std::size_t leg = 0; leg < legs().size(); ++leg) {
        for (const Cell cell : legs()[leg].path)
          colours[cell] = palette::legs[leg % palette::legs.size()].colour;
      }
    }
    draw_frame(canvas, corner_, at(board_.height, board_.width) - corner_, 3, palette::outline);
    canvas.squares(corner_, board_, side_, colours);
  }

  void draw_terrain(Canvas& canvas) const {
    const Colour grid = faded(palette::ink, 9);
    for (int row = 1; row < board_.height; ++row)
      canvas.line(std::array{at(row, 0), at(row, board_.width)}, 1, grid);
    for (int column = 1; column < board_.width; ++column)
      canvas.line(std::array{at(0, column), at(board_.height, column)}, 1, grid);
    for (Cell cell = 0; cell < board_.cells(); ++cell)
      draw_ground_mark(canvas, centre(cell), side_, scene_.cells[cell]);
    for (const Cell cell : scene_.costly) {
      if (!is_tower(cell)) draw_hatching(canvas, centre(cell), side_);
    }
    for (const Cell cell : scene_.covered)
      canvas.squares(at(board_.row(cell), board_.column(cell)), {1, 1}, side_, {faded(palette::fire, 24)});
  }

  /// The lines between neighbouring towers.
  void draw_seams(Canvas& canvas) const {
    if (scene_.towers.empty() && side_ < smallest_for_marks) return;
    Cells owners(board_.cells());
    std::iota(owners.begin(), owners.end(), 0);
    for (const Tower& tower : scene_.towers) {
      for (const Cell cell : tower.cells) owners[cell] = tower.cells.front();
    }
    for (Cell cell = 0; cell < board_.cells(); ++cell) {
      for (const int down : {0, 1}) {
        const Cell next = board_.offset(cell, down, 1 - down);
        if (next == no_cell || !is_tower(cell) || !is_tower(next) || owners[cell] == owners[next]) continue;
        const Point far = at(board_.row(cell) + 1, board_.column(cell) + 1);
        canvas.line(std::array{far, far - Point{1.0 * down, 1.0 - down} * side_}, std::max(1.0, side_ / 22.0),
                    palette::seam);
      }
    }
  }

  /// Under numbers a lone leg is a pale band, which they do not break.
  void draw_leg(Canvas& canvas, std::size_t index) const {
    const palette::LegStyle style = palette::legs[index % palette::legs.size()];
    const bool is_band =
        !scene_.shows_passes() && number_size() > 0 && options_.rounds.empty() && options_.values.empty();
    const double width = is_band ? side_ * 0.62 : std::max(1.5, side_ * (legs().size() == 1 ? 0.13 : 0.065));
    const Colour colour =
        is_band ? faded(palette::paper, 70) : faded(style.colour, options_.values.empty() ? 100 : 40);
    const std::vector<Cell>& path = legs()[index].path;
    std::vector<Point> bends;
    for (std::size_t step = 0; step < path.size(); ++step) {
      const Point here = centre(path[step]) + style.offset * side_;
      const Point ahead = centre(path[std::min(step + 1, path.size() - 1)]) - centre(path[step]);
      // A teleport's jump ends a line too.
      const bool ends = step + 1 == path.size() || std::hypot(ahead.x, ahead.y) > 1.5 * side_;
      const bool is_straight = !ends && !bends.empty() && board_.width > 2 &&
                               path[step] - path[step - 1] == path[step + 1] - path[step];
      if (!is_straight) bends.push_back(here);
      if (ends) canvas.line(std::exchange(bends, {}), width, colour);
      if (!ends && !is_band && options_.values.empty() && side_ >= smallest_for_marks &&
          (step + index) % 6 == 1)
        draw_arrow_head(canvas, here + ahead * 0.6, ahead, std::max(3.0, side_ * 0.17), colour);
    }
  }

  void draw_numbers_and_flow(Canvas& canvas) const {
    const double size = number_size();
    const bool is_count = scene_.shows_passes() && options_.values.empty() && options_.rounds.empty();
    for (Cell cell = 0; cell < board_.cells(); ++cell) {
      const std::string text = size > 0 && !scene_.badges.contains(cell) ? number(cell) : "";
      // Legs cross the middle of a cell, so a count of passes stands in its corner.
      if (!text.empty()) {
        canvas.text(centre(cell) + (is_count ? Point{-.39, -.38} * side_ : Point()), size, text,
                    is_tower(cell) ? palette::paper : palette::ink, Anchor::middle);
      }
      if (const std::optional<Link> flow = options_.arrows ? scene_.field.flow(cell) : std::nullopt) {
        const Point ahead = centre(flow->to) - centre(cell);
        draw_arrow_head(canvas, centre(cell) + ahead * (size > 0 ? 0.52 : 0.1), ahead,
                        side_ * (size > 0 ? 0.1 : 0.18), palette::ink);
      }
    }
  }

  void draw_rulers(Canvas& canvas) const {
    const int longest = std::max(board_.width, board_.height);
    const int room = 8 + 7 * static_cast<int>(std::to_string(longest).size());
    constexpr std::array round_steps = {1, 2, 5, 10, 20, 50};
    const int step = *std::ranges::find_if(round_steps, [&](int cells) { return cells * side_ >= room; });
    for (int line = 0; line < longest; line += step) {
      const auto label = [&](Point place) {
        canvas.text(place, 10, std::to_string(line), palette::outline, Anchor::middle);
      };
      if (line < board_.width) label(at(0, line + 0.5) - Point{0, 11});
      if (line < board_.height) label(at(line + 0.5, 0) - Point{16, 0});
    }
  }

  const PictureOptions& options_;
  Size board_;
  int side_;  // of a cell, in pixels
  Scene scene_;
  double unit_;
  Point corner_;  // of the board
  int width_;     // of the board or the caption
  Caption caption_;
  Score largest_gain_ = 0;
  Score largest_loss_ = 0;
};

}  // namespace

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

std::string maze_svg(const Maze& maze, const PictureOptions& options) {
  const Picture picture(maze, options);
  return drawn_svg(picture.size(), picture.title(), std::cref(picture));
}

std::string maze_png(const Maze& maze, const PictureOptions& options) {
  const Picture picture(maze, options);
  return drawn_png(picture.size(), std::cref(picture));
}

std::string maze_pdf(const Maze& maze, const PictureOptions& options) {
  const Picture picture(maze, options);
  return drawn_pdf(picture.size(), std::cref(picture));
}

}  // namespace longmaze
