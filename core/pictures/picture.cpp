#include "core/pictures/picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/pictures/board_painter.hpp"
#include "core/pictures/cairo_canvas.hpp"
#include "core/pictures/caption.hpp"
#include "core/pictures/palette.hpp"
#include "core/pictures/svg_canvas.hpp"
#include "core/support/error.hpp"

namespace longmaze {
namespace {

constexpr int picture_margin = 8;

/// Of a thin-walled board, its rooms.
Size labelled_size(const Problem& problem) {
  return problem.grid == Grid::thin ? Size{problem.size.width / 2, problem.size.height / 2} : problem.size;
}

/// A board with its labels and its caption. It refers to the maze and the options.
class Picture {
 public:
  Picture(const Maze& maze, const PictureOptions& options, int round = 0)
      : options_(options),
        side_(cell_side(maze.problem, options)),
        scene_(maze),
        shading_(scene_, options.values),
        tiling_(maze.problem, side_,
                Point{1, 1} * picture_margin + (options.caption ? Point{22, 14} : Point())),
        painter_(scene_, shading_, tiling_, options, round, side_),
        width_(std::max(static_cast<int>(std::ceil(tiling_.extent().x)),
                        options.caption ? Caption::least_width : 0)),
        caption_(scene_, shading_, options, round, width_) {}

  Size size() const {
    return {static_cast<int>(tiling_.corner().x) + width_ + picture_margin,
            static_cast<int>(bottom()) + (options_.caption ? caption_.height() + picture_margin : 0)};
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
    painter_.draw(canvas);
    if (!options_.caption) return;
    draw_rulers(canvas);
    caption_.draw(canvas, {tiling_.corner().x, bottom()});
  }

 private:
  double bottom() const { return std::ceil(tiling_.corner().y + tiling_.extent().y) + picture_margin; }

  void draw_rulers(Canvas& canvas) const {
    const Problem& problem = scene_.maze.problem;
    const Size size = labelled_size(problem);
    const int longest = std::max(size.width, size.height);
    const int room = 8 + 7 * static_cast<int>(std::to_string(longest).size());
    constexpr std::array round_steps = {1, 2, 5, 10, 20, 50};
    const int step = *std::ranges::find_if(round_steps, [&](int cells) { return cells * side_ >= room; });
    for (int line = 0; line < longest; line += step) {
      const int place = problem.grid == Grid::thin ? 2 * line + 1 : line;
      const auto label = [&](Point at) {
        canvas.text(at, 10, std::to_string(line), palette::outline, Anchor::middle);
      };
      if (line < size.width) label({tiling_.centre(place).x, tiling_.corner().y - 11});
      if (line < size.height) label({tiling_.corner().x - 16, tiling_.centre(problem.size.cell(place, 0)).y});
    }
  }

  const PictureOptions& options_;
  int side_;  // of a cell, in pixels
  Scene scene_;
  Shading shading_;
  Tiling tiling_;
  BoardPainter painter_;
  int width_;  // of the board or the caption
  Caption caption_;
};

}  // namespace

int cell_side(const Problem& problem, const PictureOptions& options) {
  const Size size = labelled_size(problem);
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
  constexpr std::int64_t most_cells = 20'000'000;
  const std::vector<Round>& rounds = options.rounds;
  if (std::ssize(rounds) * maze.problem.size.cells() > most_cells) {
    throw InputError("a PDF takes {} rounds of this board, and there are {}; write the order as .html",
                     most_cells / maze.problem.size.cells(), rounds.size());
  }
  Maze shown = maze;
  for (const Round& round : rounds) {
    for (const Tower& tower : round.towers) shown.layout.demolish(tower);
  }
  return drawn_pdf(std::max(1, static_cast<int>(rounds.size())), [&](int sheet) {
    for (const Tower& tower : rounds.empty() ? std::vector<Tower>() : rounds[sheet].towers)
      shown.layout.build(tower);
    const auto picture = std::make_shared<Picture>(shown, options, rounds.empty() ? 0 : sheet + 1);
    return Sheet{picture->size(), [picture](Canvas& canvas) { (*picture)(canvas); }};
  });
}

}  // namespace longmaze
