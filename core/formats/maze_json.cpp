#include "core/formats/maze_json.hpp"

#include <algorithm>
#include <cmath>

#include "core/formats/grid_text.hpp"
#include "core/formats/json.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/model/towers.hpp"
#include "core/score/reference.hpp"
#include "core/support/random.hpp"

namespace longmaze {
namespace {

/// The rules that version 1 has no key for.
Rules later_rules(const Problem& problem) {
  Rules rules = rules_of(problem);
  std::erase_if(rules, [](const RuleValue& rule) {
    return rule.name == "moves" || rule.name == "walls" || rule == RuleValue{"corners", "both"};
  });
  return rules;
}

Rules stored_rules(const Json& json) {
  const std::int64_t moves = has_value(json, "moves") ? integer_at(json, "moves") : 4;
  if (moves != 4 && moves != 8) throw InputError("'moves' must be 4 or 8, not {}", moves);
  Rules rules = rules_from_json(json);
  if (moves == 8 && has_value(json, "corner_cutting") && !flag_at(json, "corner_cutting"))
    rules.push_back({"no-corner-cutting", ""});
  if (has_value(json, "wall_budget"))
    rules.push_back({"walls", std::to_string(*optional_count_at(json, "wall_budget"))});
  return rules;
}

Maze stored_map(const Json& json) {
  if (!has_value(json, "pathery")) return maze_from_rows(texts_at(json, "terrain"), stored_rules(json));
  Maze maze = {parse_pathery_code(text_at(json, "pathery"))};
  maze.layout =
      has_value(json, "kept") ? parse_solution(maze.problem, text_at(json, "kept")) : no_walls(maze.problem);
  apply_rules(maze, stored_rules(json));
  return maze;
}

std::vector<Tower> towers_from_json(Size size, const Json& list) {
  const auto is_cell = [&](const Json& pair) {
    return pair.is_array() && pair.size() == 2 && pair[0].is_number_integer() &&
           pair[1].is_number_integer() && pair[0] >= 0 && pair[0] < size.height && pair[1] >= 0 &&
           pair[1] < size.width;
  };
  std::vector<Tower> towers;
  for (const Json& cells : list) {
    if (!cells.is_array() || cells.empty() || !std::ranges::all_of(cells, is_cell))
      throw InputError("entry {} of 'towers' must list [row, column] cells of the board", towers.size() + 1);
    Tower& tower = towers.emplace_back();
    for (const Json& pair : cells) tower.push_back(size.cell(pair[0].get<int>(), pair[1].get<int>()));
    std::ranges::sort(tower);
  }
  std::ranges::sort(towers);
  return towers;
}

/// A command's --json output: a grid, and perhaps its towers.
Maze maze_from_result(const Json& json, const Rules& rules) {
  Rules others = rules;
  std::erase_if(others, [](const RuleValue& rule) { return rule.name == "tower"; });
  Maze maze = maze_from_rows(texts_at(json, "grid"), others);
  if (others == rules) return maze;
  if (has_value(json, "towers"))
    maze.layout.towers = towers_from_json(maze.problem.size, array_at(json, "towers"));
  apply_rules(maze, rules);
  return maze;
}

}  // namespace

Json problem_to_json(const Problem& problem) {
  Json json = {{"name", problem.name},
               {"width", problem.size.width},
               {"height", problem.size.height},
               {"moves", problem.moves == Moves::four ? 4 : 8},
               {"corner_cutting", problem.moves != Moves::eight_without_corner_cutting},
               {"wall_budget", or_null(problem.wall_budget)}};
  json.update(rules_to_json(later_rules(problem)));
  if (!problem.pathery) json["terrain"] = terrain_rows(problem);
  if (problem.pathery) json["pathery"] = *problem.pathery;
  if (problem.pathery && !problem.kept.empty()) {
    Layout kept = no_walls(problem);
    kept.build(problem.kept);
    json["kept"] = format_solution(problem.size, kept);
  }
  return json;
}

Problem problem_from_json(const Json& json) {
  std::vector<std::string> keys = {"name",        "width",   "height", "corner_cutting",
                                   "wall_budget", "pathery", "kept",   "terrain"};
  for (const Rule& rule : rule_table()) keys.push_back(rule.key());
  require_known_keys(json, keys);
  auto [problem, layout] = stored_map(json);
  if (layout.wall_count() > 0)
    throw InputError("'terrain' holds a W; walls belong in 'grid', unless 'keep' is true");
  for (const auto& [key, side] : {std::pair("width", problem.size.width), {"height", problem.size.height}}) {
    if (has_value(json, key) && integer_at(json, key) != side) {
      throw InputError("'{}' does not fit the terrain, which is {}", key, format_size(problem.size));
    }
  }
  if (has_value(json, "name")) problem.name = text_at(json, "name");
  return problem;
}

std::string problem_fingerprint(const Problem& problem) {
  Json json = problem_to_json(problem);
  json.erase("name");
  std::uint64_t hash = 0;
  for (const char letter : json_line(json)) hash = scramble(hash + static_cast<std::uint8_t>(letter));
  return fmt::format("{:016x}", hash);
}

Json steps_json(std::optional<double> steps) {
  if (!steps) return {};
  return *steps == std::floor(*steps) && std::abs(*steps) < 0x1p62 ? Json(static_cast<std::int64_t>(*steps))
                                                                   : Json(*steps);
}

Json score_json(const Problem& problem, std::optional<Score> score) {
  return score ? steps_json(in_steps(problem, *score)) : Json();
}

std::optional<Score> optional_score_at(const Problem& problem, const Json& object, std::string_view key) {
  if (!has_value(object, key)) return std::nullopt;
  if (problem.unit() == 1) return integer_at(object, key);
  if (number_at(object, key) < 0) throw InputError("'{}' must not be negative", key);
  return from_steps(problem, number_at(object, key));
}

Json towers_json(Size size, const std::vector<Tower>& towers) {
  Json list = Json::array();
  for (const Tower& tower : towers) {
    Json& cells = list.emplace_back(Json::array());
    for (const Cell cell : tower) cells.push_back({size.row(cell), size.column(cell)});
  }
  return list;
}

Json layout_to_json(const Problem& problem, const Layout& layout) {
  Json json = {{"grid", grid_rows(problem, layout)}};
  if (!problem.towers.empty()) json["towers"] = towers_json(problem.size, layout.towers);
  return json;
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
  if (problem.towers.empty()) return layout;
  if (has_value(object, "towers")) {
    layout.towers = towers_from_json(size, array_at(object, "towers"));
  } else {
    split_into_towers(problem, layout);
  }
  return layout;
}

void require_stated_score(const Problem& problem, const Layout& layout, const Json& object) {
  const std::optional<Score> stated = optional_score_at(problem, object, "score");
  const Verdict verdict = judge(problem, layout);
  if (verdict.score == stated) return;
  throw InputError(
      "the stored score {} does not hold: the layout {}", json_line(score_json(problem, stated)),
      verdict.score ? "scores " + format_score(problem, *verdict.score) : "is " + verdict.failure);
}

Json maze_to_json(const Maze& maze, FileFormat format) {
  const Layout layout = with_start(maze.problem, maze.layout);
  Json json = json_header(format.name, format.version);
  json["score"] = score_json(maze.problem, judge(maze.problem, layout).score);
  json.update(layout_to_json(maze.problem, layout));

  if (maze.problem.pathery) json["solution"] = format_solution(maze.problem.size, layout);
  json["problem"] = problem_to_json(maze.problem);
  return json;
}

Maze maze_from_json(const Json& json, const Rules& rules) {
  const std::string name = has_value(json, "format") ? text_at(json, "format") : "";
  const bool claims_score = name == run_format.name || name == record_format.name;
  if (!name.empty()) {
    const FileFormat format = !claims_score             ? maze_format
                              : name == run_format.name ? run_format
                                                        : record_format;
    require_format(json, format.name, format.version);
  }
  if (name.empty() && !has_value(json, "problem")) return maze_from_result(json, rules);

  const Json& problem = member(json, "problem");
  Maze maze{at_place("problem", [&] { return problem_from_json(problem); })};
  maze.layout = has_value(json, "grid") ? layout_from_json(maze.problem, json) : no_walls(maze.problem);
  if (claims_score) require_stated_score(maze.problem, maze.layout, json);
  // Release 1.2 kept a run's best layout aside when a later stop scored less.
  if (claims_score && has_value(json, "earlier_result")) {
    maze.layout = layout_from_json(maze.problem, member(json, "earlier_result"));
    require_stated_score(maze.problem, maze.layout, member(json, "earlier_result"));
  }
  if (!rules.empty()) apply_rules(maze, rules);
  return maze;
}

}  // namespace longmaze
