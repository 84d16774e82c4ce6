#include "core/formats/maze_json.hpp"

#include <algorithm>
#include <cmath>

#include "core/formats/graphs/network_builder.hpp"
#include "core/formats/grid_text.hpp"
#include "core/formats/json.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/model/tower_split.hpp"
#include "core/score/reference.hpp"
#include "core/support/random.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// The rules that have no key of their own among `moves`, `corner_cutting` and `wall_budget`.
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
    rules.push_back({"corners", "both"});
  if (has_value(json, "wall_budget"))
    rules.push_back({"walls", std::to_string(*optional_count_at(json, "wall_budget"))});
  return rules;
}

Network stored_network(const Json& json) {
  NetworkBuilder builder;
  const std::vector<std::string> names = texts_at(json, "vertices");
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (builder.vertex(names[index]) != static_cast<Cell>(index))
      throw InputError("'vertices' names '{}' twice", printable(names[index]));
  }
  for (const Json& edge : array_at(json, "edges")) {
    const auto is_vertex = [&](const Json& end) {
      return end.is_number_integer() && end >= 0 && end < names.size();
    };
    if (!edge.is_array() || edge.size() < 2 || edge.size() > 3 || !is_vertex(edge[0]) ||
        !is_vertex(edge[1]) || !edge.back().is_number())
      throw InputError("each of 'edges' must be two places in 'vertices', and perhaps a cost");
    builder.join(names[edge[0]], names[edge[1]], edge.size() == 3 ? edge[2].get<double>() : 1);
  }
  return builder.finish();
}

void restore_kept_towers(Problem& problem, const Json& json) {
  problem.kept_towers = towers_from_json(problem, json, "kept_towers", "kept_entries");
  Cells cells;
  for (const Tower& tower : problem.kept_towers)
    cells.insert(cells.end(), tower.cells.begin(), tower.cells.end());
  std::ranges::sort(cells);
  if (cells != problem.kept) throw InputError("'kept_towers' must cover each kept cell once");
}

Maze stored_map(const Json& json) {
  if (has_value(json, "vertices"))
    return maze_from_rows(texts_at(json, "terrain"), stored_rules(json), problem_on(stored_network(json)));
  if (!has_value(json, "pathery")) return maze_from_rows(texts_at(json, "terrain"), stored_rules(json));
  Maze maze = {parse_pathery_code(text_at(json, "pathery"))};
  maze.layout =
      has_value(json, "kept") ? parse_solution(maze.problem, text_at(json, "kept")) : no_walls(maze.problem);
  apply_rules(maze, stored_rules(json));
  return maze;
}

/// A command's --json output: a grid, and perhaps its towers.
Maze maze_from_result(const Json& json, const Rules& rules) {
  const auto is_keep = [](const RuleValue& rule) { return rule.name == "keep" || rule.name == "sell"; };
  if (!has_value(json, "towers") || std::ranges::count(rules, "tower", &RuleValue::name) == 0)
    return maze_from_rows(texts_at(json, "grid"), rules);
  // The towers must stand before they are kept, and need not be looked for.
  Rules first = rules;
  std::erase_if(first, is_keep);
  GridRows rows = texts_at(json, "grid");
  Cells walls;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t at = rows[row].find('W'); at != std::string::npos; at = rows[row].find('W', at)) {
      rows[row][at] = '.';
      walls.push_back(static_cast<Cell>(row * rows[row].size() + at));
    }
  }
  Maze maze = maze_from_rows(rows, first);
  for (const Cell cell : walls) maze.layout.walls[cell] = 1;
  if (!maze.problem.has_plain_walls())
    assign_entries(maze.problem, towers_from_json(maze.problem, json, "towers", "tower_entries"),
                   maze.layout);
  Rules rest;
  std::ranges::copy_if(rules, std::back_inserter(rest), is_keep);
  apply_rules(maze, rest);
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
    kept.build({problem.kept});
    json["kept"] = format_solution(problem.size, kept);
  }
  if (!problem.kept_towers.empty()) {
    json["kept_towers"] = towers_json(problem.size, problem.kept_towers);
    json["kept_entries"] = entries_json(problem.kept_towers);
  }
  if (problem.grid == Grid::graph) {
    json["vertices"] = problem.network.names;
    Json& edges = json["edges"] = Json::array();
    for (const auto& [from, to, cost] : problem.network.edges)
      edges.push_back(cost == 1 ? Json{from, to} : Json{from, to, cost});
  }
  return json;
}

Problem problem_from_json(const Json& json) {
  std::vector<std::string> keys = {"name",        "width",        "height",   "corner_cutting",
                                   "wall_budget", "pathery",      "kept",     "terrain",
                                   "kept_towers", "kept_entries", "vertices", "edges"};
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
  if (has_value(json, "kept_towers")) restore_kept_towers(problem, json);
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
