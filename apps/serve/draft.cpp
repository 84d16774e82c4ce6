#include "apps/serve/draft.hpp"

#include <algorithm>
#include <utility>

#include "core/formats/grid_text.hpp"
#include "core/formats/json.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/model/tower_split.hpp"
#include "core/pictures/page.hpp"
#include "core/pictures/scene.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

std::vector<Tower> drafted_towers(const Json& draft, std::string_view key, int cells) {
  const auto is_cell = [&](const Json& cell) {
    return cell.is_number_integer() && cell >= 0 && cell < cells;
  };
  std::vector<Tower> towers;
  for (const Json& tower : array_at(draft, key)) {
    if (!tower.is_array() || tower.empty() || !std::ranges::all_of(tower, is_cell))
      throw InputError("each entry of '{}' must list cells of the board", key);
    std::ranges::sort(towers.emplace_back(Tower{tower.get<Cells>()}).cells);
  }
  return towers;
}

Rules drafted_rules(const Json& draft) {
  const Json& object = member(draft, "rules");
  if (!object.is_object()) throw InputError("'rules' must be an object");
  Rules rules;
  for (const auto& entry : object.items()) {
    for (const std::string& value : texts_at(object, entry.key())) rules.push_back({entry.key(), value});
  }
  return rules;
}

/// The map with `kept` as its walls, under the rules.
Maze drafted_map(const Json& draft, const std::vector<Tower>& kept, const Rules& rules) {
  std::string map = text_at(draft, "map");
  const auto width = static_cast<std::size_t>(integer_at(draft, "width", 1, largest_side));
  require_workbench_size({static_cast<int>(width), static_cast<int>(map.size() / width)});
  for (const Tower& tower : kept) {
    for (const Cell cell : tower.cells) map[cell] = 'W';
  }
  if (const std::string code = text_at(draft, "pathery"); !code.empty()) {
    Maze maze = {parse_pathery_code(code)};
    if (std::ssize(map) != maze.problem.size.cells()) throw InputError("'map' does not fit the Pathery code");
    for (const char symbol : map) maze.layout.walls.push_back(symbol == 'W');
    apply_rules(maze, rules);
    return maze;
  }
  GridRows rows;
  for (std::size_t first = 0; first < map.size(); first += width) rows.push_back(map.substr(first, width));
  return maze_from_rows(rows, rules);
}

}  // namespace

void require_workbench_size(Size size) {
  if (std::max(size.width, size.height) > largest_page_side) {
    throw InputError("the workbench takes boards up to {0}x{0}, and this one is {1}", largest_page_side,
                     format_size(size));
  }
}

Json draft_json(const Maze& maze) {
  const auto& [problem, layout] = maze;
  require_workbench_size(problem.size);
  std::string map = join(terrain_rows(problem), "");
  std::ranges::replace(map, 'W', '.');
  Json rules = Json::object();
  for (const auto& [name, value] : rules_of(problem)) rules[name].push_back(value);
  return {{"name", problem.name},
          {"width", problem.size.width},
          {"map", map},
          {"pathery", problem.pathery.value_or("")},
          {"rules", rules},
          {"towers", cells_of_each(towers_of(layout))},
          {"kept", cells_of_each(kept_towers_of(problem))},
          {"start", or_null(layout.start)}};
}

Maze maze_from_draft(const Json& draft) {
  const int cells = static_cast<int>(text_at(draft, "map").size());
  const Rules rules = drafted_rules(draft);
  std::vector<Tower> towers = drafted_towers(draft, "towers", cells);
  std::vector<Tower> kept = drafted_towers(draft, "kept", cells);
  // The rule has just been switched on or off if it does not agree with the lists.
  if (std::ranges::count(rules, "keep", &RuleValue::name) == 0) {
    std::ranges::copy(std::exchange(kept, {}), std::back_inserter(towers));
  } else if (kept.empty()) {
    kept.swap(towers);
  }
  Maze maze = drafted_map(draft, kept, rules);
  maze.problem.name = text_at(draft, "name");
  for (const Tower& tower : towers) maze.layout.build(tower);
  split_into_towers(maze.problem, maze.layout);
  if (has_value(draft, "start") && maze.problem.has_free_start())
    maze.layout.start = integer_at(draft, "start", 0, cells - 1);
  return maze;
}

Maze with_towers_kept(Maze maze) {
  Problem& problem = maze.problem;
  if (problem.wall_budget)
    problem.wall_budget = std::max(0, *problem.wall_budget - maze.layout.tower_count());
  for (const Tower& tower : towers_of(maze.layout)) {
    if (std::optional<int>& count = problem.entries[tower.entry].count; count > 0) --*count;
  }
  apply_rules(maze, {{"keep", ""}});
  return maze;
}

}  // namespace longmaze
