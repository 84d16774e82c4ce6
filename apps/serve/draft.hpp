// A maze as the page edits it. It may break any rule, and it holds what a maze forgets: the ground under kept
// towers, and letters that no lane uses yet. page/workbench/api.js gives the keys of its JSON.
#pragma once

#include <map>

#include "core/formats/json_fwd.hpp"
#include "core/formats/rules.hpp"
#include "core/pictures/shown_towers.hpp"

namespace longmaze {

struct DraftTower : ShownTower {
  bool is_found = false;  // by a search that kept the user's own towers
  bool operator==(const DraftTower&) const = default;
};

struct Draft {
  std::string name;
  int width = 0;
  std::string map;                            // in the text legend, without towers
  std::string pathery;                        // a map code, which then stands in for `map`
  std::map<std::string, Rule::Values> rules;  // all but `keep`, which follows from the towers
  std::vector<DraftTower> towers;
  std::optional<Cell> start;

  Size size() const { return {width, static_cast<int>(map.size()) / width}; }
  bool is_thin() const { return rules.contains("grid") && rules.at("grid").back() == "thin"; }
  bool operator==(const Draft&) const = default;
};

/// Throws InputError if the board is larger than the workbench takes.
void require_workbench_size(Size size);

Draft draft_of(const Maze& maze);

Json draft_json(const Draft& draft);

// These throw InputError if the JSON is malformed. The rules are not looked at.
Draft draft_from_json(const Json& json);
DraftTower drafted_tower(const Json& json, Size size);

}  // namespace longmaze
