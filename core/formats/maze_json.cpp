#include "core/formats/maze_json.hpp"

#include "core/formats/grid_text.hpp"
#include "core/formats/json.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/score/reference.hpp"
#include "core/support/quantities.hpp"

namespace longmaze {
namespace {

Moves moves_from_json(const Json& json) {
  const std::int64_t moves = has_value(json, "moves") ? integer_at(json, "moves") : 4;
  if (moves != 4 && moves != 8) throw InputError("'moves' must be 4 or 8, not {}", moves);
  if (moves == 4) return Moves::four;
  const bool cuts = !has_value(json, "corner_cutting") || flag_at(json, "corner_cutting");
  return cuts ? Moves::eight : Moves::eight_without_corner_cutting;
}

Problem terrain_from_json(const Json& json) {
  if (has_value(json, "pathery")) return parse_pathery_code(text_at(json, "pathery"));
  const Maze drawn = maze_from_rows(texts_at(json, "terrain"));
  if (drawn.layout.wall_count() > 0) throw InputError("'terrain' holds a W; walls belong in 'grid'");
  return drawn.problem;
}

}  // namespace

Json problem_to_json(const Problem& problem) {
  Json json = {{"name", problem.name},
               {"width", problem.size.width},
               {"height", problem.size.height},
               {"moves", problem.moves == Moves::four ? 4 : 8},
               {"corner_cutting", problem.moves != Moves::eight_without_corner_cutting},
               {"wall_budget", or_null(problem.wall_budget)}};
  if (problem.pathery) json["pathery"] = problem.pathery->code;
  if (!problem.pathery) json["terrain"] = terrain_rows(problem);
  return json;
}

Problem problem_from_json(const Json& json) {
  require_known_keys(
      json, {"name", "width", "height", "moves", "corner_cutting", "wall_budget", "pathery", "terrain"});
  Problem problem = terrain_from_json(json);
  for (const auto& [key, side] : {std::pair("width", problem.size.width), {"height", problem.size.height}}) {
    if (has_value(json, key) && integer_at(json, key) != side) {
      throw InputError("'{}' does not fit the terrain, which is {}", key, format_size(problem.size));
    }
  }
  if (has_value(json, "name")) problem.name = text_at(json, "name");
  if (has_value(json, "wall_budget")) problem.wall_budget = optional_count_at(json, "wall_budget");
  problem.moves = moves_from_json(json);
  if (problem.pathery && problem.moves != Moves::four) throw InputError("a Pathery map has 4 moves");
  return problem;
}

Layout layout_from_json(const Problem& problem, const Json& object) {
  const GridRows rows = texts_at(object, "grid");
  const GridRows terrain = terrain_rows(problem);
  const Size size = problem.size;
  Layout layout = no_walls(problem);
  if (rows.size() != terrain.size()) throw InputError("'grid' must have {} rows", size.height);
  for (int row = 0; row < size.height; ++row) {
    if (std::ssize(rows[row]) != size.width)
      throw InputError("row {} of 'grid' must have {} cells", row, size.width);
    for (int column = 0; column < size.width; ++column) {
      const Cell cell = size.cell(row, column);
      const char symbol = rows[row][column];
      if (symbol == terrain[row][column]) continue;
      if (symbol == '#' || symbol == 'W') {
        layout.walls[cell] = 1;
      } else if (symbol == 'S' && problem.has_free_start() && !layout.start) {
        layout.start = cell;
      } else {
        throw InputError("'grid' does not fit the problem at {}", describe(size, cell));
      }
    }
  }
  return layout;
}

void require_stated_score(const Problem& problem, const Layout& layout, const Json& object) {
  const std::optional<int> stated = optional_count_at(object, "score");
  const Verdict verdict = judge(problem, layout);
  if (verdict.score == stated) return;
  throw InputError("the stored score {} does not hold: the layout {}", json_line(or_null(stated)),
                   verdict.score ? fmt::format("scores {}", *verdict.score) : "is " + verdict.failure);
}

Json maze_to_json(const Maze& maze, FileFormat format) {
  const Layout layout = with_start(maze.problem, maze.layout);
  Json json = json_header(format.name, format.version);
  json["score"] = or_null(judge(maze.problem, layout).score);
  json["grid"] = grid_rows(maze.problem, layout);
  if (maze.problem.pathery) json["solution"] = format_solution(maze.problem.size, layout);
  json["problem"] = problem_to_json(maze.problem);
  return json;
}

Maze maze_from_json(const Json& json) {
  const std::string name = has_value(json, "format") ? text_at(json, "format") : "";
  const bool claims_score = name == run_format.name || name == record_format.name;
  if (!name.empty()) {
    const FileFormat format = !claims_score             ? maze_format
                              : name == run_format.name ? run_format
                                                        : record_format;
    require_format(json, format.name, format.version);
  }
  if (name.empty() && !has_value(json, "problem")) return maze_from_rows(texts_at(json, "grid"));

  const Json& problem = member(json, "problem");
  Maze maze{at_place("problem", [&] { return problem_from_json(problem); })};
  maze.layout = has_value(json, "grid") ? layout_from_json(maze.problem, json) : no_walls(maze.problem);
  if (claims_score) require_stated_score(maze.problem, maze.layout, json);
  return maze;
}

}  // namespace longmaze
