#include "apps/serve/draft.hpp"

#include <algorithm>

#include "core/formats/grid_text.hpp"
#include "core/formats/json.hpp"
#include "core/pictures/page.hpp"
#include "core/pictures/scene_json.hpp"
#include "core/support/words.hpp"

namespace longmaze {

DraftTower drafted_tower(const Json& json, Size size) {
  const Json& list = array_at(json, "cells");
  const auto is_cell = [&](const Json& cell) {
    return cell.is_number_integer() && cell >= 0 && cell < size.cells();
  };
  if (list.empty() || !std::ranges::all_of(list, is_cell))
    throw InputError("'cells' must list cells of the board");
  const auto is = [&](const char* key) { return has_value(json, key) && flag_at(json, key); };
  DraftTower tower = {{{list.get<Cells>()}, is("kept"), is("kept") && is("sold")}, is("found")};
  if (has_value(json, "entry"))
    tower.entry = static_cast<int>(integer_at(json, "entry", no_entry, most_tower_kinds));
  std::ranges::sort(tower.cells);
  return tower;
}

void require_workbench_size(Size size) {
  if (std::max(size.width, size.height) > largest_page_side) {
    throw InputError("the workbench takes boards up to {0}x{0}, and this one is {1}", largest_page_side,
                     format_size(size));
  }
}

Draft draft_of(const Maze& maze) {
  const auto& [problem, layout] = maze;
  if (problem.grid == Grid::graph)
    throw InputError(
        "the workbench draws boards of cells, and this is a graph; export it as .graphml or .dot");
  require_workbench_size(problem.size);
  Draft draft = {.name = problem.name,
                 .width = problem.size.width,
                 .map = join(terrain_rows(problem), ""),
                 .pathery = problem.pathery.value_or(""),
                 .start = layout.start};
  std::ranges::replace(draft.map, 'W', '.');
  for (const auto& [name, value] : rules_of(problem)) draft.rules[name].push_back(value);
  draft.rules.erase("keep");
  for (const ShownTower& tower : shown_towers(maze)) draft.towers.push_back({tower});
  return draft;
}

Json draft_json(const Draft& draft) {
  Json towers = Json::array();
  for (const DraftTower& tower : draft.towers) {
    Json& json = towers.emplace_back(tower_json(tower));
    if (tower.is_found) json["found"] = true;
  }
  return {{"name", draft.name},           {"width", draft.width}, {"map", draft.map},
          {"pathery", draft.pathery},     {"rules", draft.rules}, {"towers", std::move(towers)},
          {"start", or_null(draft.start)}};
}

Draft draft_from_json(const Json& json) {
  Draft draft = {.name = text_at(json, "name"),
                 .width = static_cast<int>(integer_at(json, "width", 1, largest_side)),
                 .map = text_at(json, "map"),
                 .pathery = text_at(json, "pathery")};
  const auto is_symbol = [](char symbol) { return symbol > ' ' && symbol <= '~' && symbol != 'W'; };
  if (draft.map.empty() || draft.map.size() % draft.width != 0 || !std::ranges::all_of(draft.map, is_symbol))
    throw InputError("'map' must be whole rows of 'width' cells");
  require_workbench_size(draft.size());
  const Json& rules = member(json, "rules");
  if (!rules.is_object()) throw InputError("'rules' must be an object");
  for (const auto& rule : rules.items()) {
    if (Rule::Values values = texts_at(rules, rule.key()); !values.empty())
      draft.rules[rule.key()] = std::move(values);
  }
  for (const Json& tower : array_at(json, "towers"))
    draft.towers.push_back(at_place("towers", [&] { return drafted_tower(tower, draft.size()); }));
  if (has_value(json, "start")) draft.start = integer_at(json, "start", 0, draft.size().cells() - 1);
  return draft;
}

}  // namespace longmaze
