#include "core/pictures/page.hpp"

#include "core/formats/escape.hpp"
#include "core/formats/grid_text.hpp"
#include "core/formats/json.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/model/traits.hpp"
#include "core/pictures/scene_json.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

constexpr std::string_view frame_markup =
#include "embedded/frame.html.inc"
    ;
constexpr std::string_view board_markup =
#include "embedded/board.html.inc"
    ;
constexpr std::string_view legend_markup =
#include "embedded/legend.html.inc"
    ;
constexpr std::string_view play_script =
#include "embedded/play.js.inc"
    ;

/// What page/play/rules.js can score.
constexpr Traits playable_traits = {
    Trait::corner_cutting, Trait::diagonals,     Trait::budget, Trait::waypoints, Trait::wide_waypoints,
    Trait::several_starts, Trait::several_goals, Trait::floor,  Trait::route,     Trait::free_start};

/// What keeps the page from playing the maze, or nothing.
std::string unplayable_part(const Problem& problem, const PictureOptions& options) {
  if (std::string rule = obstacle(problem, playable_traits); !rule.empty()) return rule;
  if (problem.moves == Moves::eight_without_squeezing) return "--corners one";
  if (!problem.lanes.front().name.empty()) return "--lane";
  if (!problem.kept.empty()) return "kept towers";
  return options.values.empty() && options.rounds.empty() ? "" : "its values or rounds on show";
}

Json playable_json(const Scene& scene) {
  const auto& [problem, layout] = scene.maze;
  std::string cells = join(terrain_rows(problem), "");
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (layout.walls[cell] && problem.takes_wall(cell)) cells[cell] = 'W';
  }
  for (const Cell start : scene.verdict.starts) {
    if (cells[start] != 'G') cells[start] = 'S';
  }
  return {{"width", problem.size.width},
          {"height", problem.size.height},
          {"cells", cells},
          {"diagonals", problem.moves != Moves::four},
          {"cutsCorners", problem.moves == Moves::eight},
          {"startMoves", problem.kind() == Kind::box || problem.has_free_start()},
          {"budget", or_null(problem.wall_budget)}};
}

/// The layout as text that can be copied, and the command that scores it.
Json text_json(const Maze& maze) {
  const auto& [problem, layout] = maze;
  Rules rules = rules_of(problem);
  // In text the kept towers and the new ones are all 'W', so they are scored as one layout with no budget.
  if (!problem.kept.empty())
    std::erase_if(rules, [](const RuleValue& rule) { return rule.name == "keep" || rule.name == "walls"; });
  const std::string source = problem.pathery ? "CODE --solution SOLUTION" : "FILE";
  return {{"text", problem.pathery ? format_solution(problem.size, layout)
                                   : join(grid_rows(problem, layout), "\n") + '\n'},
          {"code", problem.pathery.value_or("")},
          {"command", trim(fmt::format("longmaze score {} {}", source, rule_words(rules)))}};
}

/// JSON that cannot end the <script> element around it.
std::string script_text(const Json& json) {
  std::string text;
  for (const char letter : json_line(json)) text += letter == '<' ? "\\u003c" : std::string(1, letter);
  return text;
}

}  // namespace

std::string_view board_style() {
  return
#include "embedded/page.css.inc"
      ;
}

std::string_view board_script() {
  return
#include "embedded/board.js.inc"
      ;
}

std::string filled_in(std::string_view markup, std::map<std::string_view, std::string_view> values) {
  values.insert({{"board", board_markup}, {"legend", legend_markup}});
  std::string text;
  for (std::size_t open = markup.find("{{"); open != std::string_view::npos; open = markup.find("{{")) {
    const std::size_t close = markup.find("}}", open);
    text += markup.substr(0, open);
    text += values.at(markup.substr(open + 2, close - open - 2));
    markup.remove_prefix(close + 2);
  }
  return text += markup;
}

void require_page_size(Size size) {
  if (std::max(size.width, size.height) > largest_page_side) {
    throw InputError("a web page takes boards up to {0}x{0}, and this one is {1}; export it as .png",
                     largest_page_side, format_size(size));
  }
}

std::string maze_page(const Maze& maze, const PictureOptions& options) {
  const Problem& problem = maze.problem;
  require_page_size(problem.size);
  const Scene scene(maze);
  const std::string limit = unplayable_part(problem, options);
  Json puzzle = text_json(maze);
  puzzle["scene"] = scene_json(scene, options);
  puzzle["palette"] = palette_json();
  puzzle["shown"] = {{"numbers", options.numbers}, {"arrows", options.arrows}, {"route", options.route}};
  if (limit.empty()) {
    puzzle["rules"] = playable_json(scene);
    puzzle["scene"]["distances"] = puzzle["scene"]["flow"] = Json::array();  // the page works these out
  } else {
    puzzle["limit"] =
        fmt::format("This page can only show a maze with {}. To edit it, run: longmaze serve", limit);
  }
  const std::string& name = options.title.empty() ? problem.name : options.title;
  return filled_in(frame_markup, {{"title", escape_markup(name.empty() ? "The longest maze" : name)},
                                  {"problem", escape_markup(describe(problem))},
                                  {"style", board_style()},
                                  {"puzzle", script_text(puzzle)},
                                  {"script", fmt::format("{}{}", board_script(), play_script)}});
}

}  // namespace longmaze
