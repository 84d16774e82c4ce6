#include "apps/serve/requests.hpp"

#include <algorithm>

#include "apps/serve/draft.hpp"
#include "core/analysis/order.hpp"
#include "core/export/write.hpp"
#include "core/formats/json.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/formats/rules.hpp"
#include "core/model/board.hpp"
#include "core/pictures/scene_json.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

Maze requested_maze(const Json& request) { return maze_from_draft(member(request, "draft")); }

/// The towers' shapes, each in only one of its turns.
Json shapes_json(const Problem& problem) {
  std::vector<Shape> seen;
  Json shapes = Json::array();
  for (const TowerKind& kind : problem.entries) {
    for (const Shape& shape : kind.shapes) {
      if (std::ranges::count(seen, shape) > 0) continue;
      const int left = std::ranges::min(shape, {}, &Offset::columns).columns;
      Json& cells = shapes.emplace_back();
      for (const Offset offset : shape) cells.push_back({offset.rows, offset.columns - left});
      std::ranges::copy(make_board(problem)->turns(shape), std::back_inserter(seen));
    }
  }
  return shapes;
}

int requested_per_round(const Json& request) {
  return at_place("towers a round", [&] {
    return static_cast<int>(parse_integer(trim(text_at(request, "per_round")), 1, most_ordered_towers));
  });
}

std::string requested_file(const Json& request) {
  const std::string ending = text_at(request, "format");
  if (std::ranges::count(output_endings(), ending) == 0) throw InputError("'format' names no format");
  return "maze" + ending;
}

/// The page's values and rounds go only into the formats that can show them.
bool wants_values(const Json& request) {
  return flag_at(request, "values") && is_picture(output_format(requested_file(request)));
}

bool wants_rounds(const Json& request) {
  return !text_at(request, "per_round").empty() && is_picture(output_format(requested_file(request)));
}

std::string export_command_line(const Json& request, const std::string& file) {
  if (wants_rounds(request)) {
    return fmt::format("longmaze order {} --per-round {} --out {}", file, requested_per_round(request),
                       requested_file(request));
  }
  std::string command = fmt::format("longmaze export {} --out {}", file, requested_file(request));
  if (!is_picture(output_format(requested_file(request)))) return command;
  if (!flag_at(request, "numbers")) command += " --no-numbers";
  if (!flag_at(request, "route")) command += " --no-route";
  if (flag_at(request, "arrows")) command += " --arrows";
  return wants_values(request) ? command + " --values" : command;
}

std::string search_command_line(const Json& request, const std::string& file) {
  const std::string from = text_at(request, "from");
  Rules rules = rules_of(starting_point(request).problem);
  // The file already says which towers are kept, and the flag would add the others.
  if (from != "keep") std::erase(rules, RuleValue{"keep", ""});
  std::vector<std::string> words = {
      "longmaze search", file,
      rule_words(rules), from == "scratch" ? "--solution .:" : "",
      "--time",          shell_word(std::string(trim(text_at(request, "time"))))};
  std::erase(words, "");
  return join(words, " ");
}

}  // namespace

Json judge_request(const Json& request) {
  const Maze maze = requested_maze(request);
  const Problem& problem = maze.problem;
  return {{"draft", draft_json(maze)},
          {"scene", scene_json(Scene(maze))},
          {"problem", (problem.name.empty() ? "" : problem.name + ": ") + describe(problem)},
          {"options", rule_words(rules_of(problem))},
          {"shapes", shapes_json(problem)},
          {"solution", problem.pathery ? format_solution(problem.size, maze.layout) : ""}};
}

Json values_request(const Json& request) {
  // Under a spent budget or large towers hardly any flip is legal, but the cells matter all the same.
  Maze maze = requested_maze(request);
  maze.problem.wall_budget.reset();
  maze.problem.entries = {TowerKind()};
  maze.layout.listed.clear();
  return {{"values", values_json(maze.problem, cell_values(maze))}};
}

Json order_request(const Json& request) {
  Json rounds = Json::array();
  for (const Round& round :
       build_order(requested_maze(request), {.purses = {{requested_per_round(request)}}}))
    rounds.push_back(cells_of_each(round.towers));
  return {{"rounds", rounds}};
}

std::string export_request(const Json& request) {
  const Maze maze = requested_maze(request);
  WriteOptions options;
  if (wants_rounds(request)) {
    options.picture.rounds =
        rounds_by_cell(maze.problem.size, build_order(maze, {.purses = {{requested_per_round(request)}}}));
  } else {
    options.picture = {.arrows = flag_at(request, "arrows"),
                       .numbers = flag_at(request, "numbers"),
                       .route = flag_at(request, "route"),
                       .values = wants_values(request) ? cell_values(maze) : CellValues()};
  }
  std::vector<std::string> files = exported_bytes(maze, requested_file(request), options);
  return std::move(files[integer_at(request, "part", 0, std::ssize(files) - 1)]);
}

Json commands_request(const Json& request, const std::string& work_file) {
  const std::string file = shell_word(work_file.starts_with('-') ? "./" + work_file : work_file);
  const std::vector<std::filesystem::path> paths = exported_paths(requested_file(request));
  return {{"files", std::vector<std::string>(paths.begin(), paths.end())},
          {"dropped", dropped_by(output_format(paths.front()), requested_maze(request))},
          {"export", export_command_line(request, file)},
          {"search", search_command_line(request, file)}};
}

Maze starting_point(const Json& request) {
  Maze maze = requested_maze(request);
  const std::string from = text_at(request, "from");
  if (from == "keep") return with_towers_kept(maze);
  if (from == "scratch") maze.layout = no_walls(maze.problem);
  if (from != "scratch" && from != "improve") throw InputError("'from' must be improve, keep or scratch");
  return maze;
}

}  // namespace longmaze
