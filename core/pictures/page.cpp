#include "core/pictures/page.hpp"

#include "core/formats/escape.hpp"
#include "core/formats/grid_text.hpp"
#include "core/formats/json.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/pictures/palette.hpp"
#include "core/pictures/picture.hpp"
#include "core/pictures/svg.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

constexpr std::string_view frame_html =
#include "embedded/frame.html.inc"
    ;
constexpr std::string_view play_html =
#include "embedded/play.html.inc"
    ;
constexpr std::string_view view_html =
#include "embedded/view.html.inc"
    ;
constexpr std::string_view page_style =
#include "embedded/page.css.inc"
    ;
constexpr std::string_view rules_script =
#include "embedded/rules.js.inc"
    ;
constexpr std::string_view board_script =
#include "embedded/board.js.inc"
    ;
constexpr std::string_view play_script =
#include "embedded/play.js.inc"
    ;

/// Replaces each {{name}}. The values are not searched again, so a title cannot name another slot.
std::string filled_in(std::string_view form, const std::map<std::string_view, std::string_view>& values) {
  std::string text;
  for (std::size_t open = form.find("{{"); open != std::string_view::npos; open = form.find("{{")) {
    const std::size_t close = form.find("}}", open);
    text += form.substr(0, open);
    text += values.at(form.substr(open + 2, close - open - 2));
    form.remove_prefix(close + 2);
  }
  return text += form;
}

Json page_colours() {
  const auto css = [](Colour colour) { return fmt::format("#{:06x}", colour); };
  Json heat = Json::array();
  for (int shade = 0; shade <= palette::heat_shades; ++shade)
    heat.push_back(css(palette::heat(shade, palette::heat_shades)));
  return {{"heat", heat},
          {"paper", css(palette::paper)},
          {"ink", css(palette::ink)},
          {"wall", css(palette::wall)},
          {"rock", css(palette::rock)},
          {"outline", css(palette::outline)},
          {"unreached", css(palette::unreached)},
          {"route", css(palette::route)},
          {"start", css(palette::start)},
          {"waypoint", css(palette::waypoint)}};
}

std::string playable_body(const Maze& maze, const Verdict& verdict, const PictureOptions& options) {
  const Problem& problem = maze.problem;
  std::string cells = join(terrain_rows(problem), "");
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (maze.layout.walls[cell] && problem.takes_wall(cell)) cells[cell] = 'W';
  }
  for (const Cell start : verdict.starts) {
    if (cells[start] != 'G') cells[start] = 'S';
  }
  const Json puzzle = {
      {"width", problem.size.width},
      {"height", problem.size.height},
      {"cells", cells},
      {"diagonals", problem.moves != Moves::four},
      {"cutsCorners", problem.moves == Moves::eight},
      {"budget", or_null(problem.wall_budget)},
      {"colours", page_colours()},
      {"shown", {{"numbers", options.numbers}, {"arrows", options.arrows}, {"route", options.route}}}};
  return filled_in(play_html,
                   {{"puzzle", json_line(puzzle)},
                    {"script", fmt::format("{}\n{}\n{}", rules_script, board_script, play_script)}});
}

std::string view_only_body(const Maze& maze, const Verdict& verdict, const PictureOptions& options) {
  std::string legs;
  for (const Leg& leg : verdict.legs)
    legs += fmt::format("<li>{}: {}</li>", escape_markup(leg.name), counted(leg.length, "step"));
  return filled_in(view_html,
                   {{"score", escape_markup(verdict.score ? fmt::format("Score {}", *verdict.score)
                                                          : "No score. The layout is " + verdict.failure)},
                    {"picture", maze_svg(maze, options)},
                    {"legs", legs},
                    {"solution", format_solution(maze.problem.size, maze.layout)},
                    {"code", escape_markup(*maze.problem.pathery)}});
}

}  // namespace

std::string maze_page(const Maze& maze, const PictureOptions& options) {
  const Problem& problem = maze.problem;
  if (std::max(problem.size.width, problem.size.height) > largest_page_side) {
    throw InputError("a web page takes boards up to {0}x{0}; export this one as .png", largest_page_side);
  }
  const Verdict verdict = judge(maze);
  const std::string& name = options.title.empty() ? problem.name : options.title;
  return filled_in(frame_html,
                   {{"title", escape_markup(name.empty() ? "The longest maze" : name)},
                    {"problem", describe(problem)},
                    {"style", page_style},
                    {"body", (problem.pathery ? view_only_body : playable_body)(maze, verdict, options)}});
}

}  // namespace longmaze
