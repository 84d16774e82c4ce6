#include "core/pictures/page.hpp"

#include "core/formats/escape.hpp"
#include "core/formats/grid_text.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/pictures/scene_json.hpp"
#include "core/pictures/walk_json.hpp"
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
constexpr std::string_view builder_markup =
#include "embedded/builder.html.inc"
    ;
constexpr std::string_view help_markup =
#include "embedded/help.html.inc"
    ;

/// How the page writes its layout, and the command that scores that. page/play/text.js gives the keys.
Json text_json(const Problem& problem) {
  Rules rules = rules_of(problem);
  Json json = {{"rows", terrain_rows(problem)}, {"code", problem.pathery.value_or("")}};
  // Rows alone would lose the ground under walls, and which tower is which.
  const bool is_plain = problem.has_plain_walls() && problem.kept.empty() && problem.ground_costs.empty();
  if (!is_plain && !problem.pathery) {
    json["file"] = json_header(maze_format.name, maze_format.version);
    json["file"]["problem"] = problem_to_json(problem);
    rules.clear();
  }
  // A solution holds the kept towers and the new ones alike, so it is scored without limits.
  if (!problem.kept.empty()) rules.clear();
  const std::string source = problem.pathery ? "CODE --solution SOLUTION" : "FILE";
  json["command"] = trim(fmt::format("longmaze score {} {}", source, rule_words(rules)));
  return json;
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

std::string filled_in(std::string_view markup, std::map<std::string_view, std::string_view> values) {
  values.insert({{"board", board_markup},
                 {"legend", legend_markup},
                 {"builder", builder_markup},
                 {"help", help_markup}});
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
  Json puzzle = {
      {"scene", scene_json(scene)},
      {"palette", palette_json()},
      {"shown", {{"numbers", options.numbers}, {"arrows", options.arrows}, {"route", options.route}}},
      {"rules", walk_json(problem)},
      {"text", text_json(problem)},
      {"start",
       problem.kind() == Kind::box || problem.has_free_start() ? Json(scene.verdict.starts) : Json()},
      {"towers", Json::array()},
      {"rounds", rounds_json(problem, options.rounds)}};
  for (const ShownTower& tower : shown_towers(maze)) puzzle["towers"].push_back(tower_json(tower));
  // The page works these out.
  for (const char* key : {"distances", "flow", "weights", "legs", "towers"})
    puzzle["scene"][key] = Json::array();
  if (!options.values.empty()) puzzle["scene"]["values"] = values_json(problem, options.values);
  const std::string& name = options.title.empty() ? problem.name : options.title;
  return filled_in(frame_markup, {{"title", escape_markup(!name.empty()            ? name
                                                          : options.rounds.empty() ? "The longest maze"
                                                                                   : "The build order")},
                                  {"problem", escape_markup(describe(problem))},
                                  {"style", board_style()},
                                  {"puzzle", script_text(puzzle)},
                                  {"script", play_script}});
}

}  // namespace longmaze
