#include "apps/serve/drafted_maze.hpp"

#include <algorithm>

#include "core/formats/grid_text.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/model/tower_split.hpp"
#include "core/model/towers.hpp"
#include "core/score/reference.hpp"
#include "core/support/error.hpp"

namespace longmaze {
namespace {

/// Those of the draft's rules whose names pass the test. Ground may have its cost before any of it is
/// painted.
template <class Test>
Rules rules_where(const Draft& draft, Test passes) {
  Rules rules;
  for (const auto& [name, values] : draft.rules) {
    for (const std::string& value : values) {
      const bool is_idle =
          name == "cost" && value.find('=') == 1 && draft.map.find(value[0]) == std::string::npos;
      if (!is_idle && passes(name)) rules.push_back({name, value});
    }
  }
  return rules;
}

/// The map without towers. A character that is none of `marks`, and that no lane or cost names, is floor.
Maze bare_map(const Draft& draft, const Rules& rules, const std::string& marks) {
  if (!draft.pathery.empty()) {
    Maze maze = {parse_pathery_code(draft.pathery)};
    if (maze.problem.size != draft.size()) throw InputError("'map' does not fit the Pathery code");
    maze.layout = no_walls(maze.problem);
    apply_rules(maze, rules);
    return maze;
  }
  Rules naming = rules;
  std::erase_if(naming, [](const RuleValue& rule) { return rule.name == "tower"; });
  const std::string known = (draft.is_thin() ? ".#+" : ".#") + marks + named_marks(naming);
  GridRows rows;
  for (std::size_t first = 0; first < draft.map.size(); first += draft.width) {
    std::ranges::replace_if(
        rows.emplace_back(draft.map.substr(first, draft.width)),
        [&](char symbol) { return known.find(symbol) == std::string::npos; }, '_');
  }
  Maze maze = maze_from_rows(rows, rules);
  if (maze.problem.size != draft.size()) throw InputError("--grid: a thin-walled map has a + at each corner");
  return maze;
}

/// A tower whose entry is gone gets one of its shape.
template <class Test>
void build_where(Maze& maze, const Draft& draft, Test passes) {
  std::vector<Tower> towers;
  for (const DraftTower& tower : draft.towers) {
    if (!passes(tower)) continue;
    towers.push_back({tower.cells, tower.entry < std::ssize(maze.problem.entries) ? tower.entry : no_entry});
    for (const Cell cell : tower.cells) maze.layout.walls[cell] = 1;
  }
  assign_entries(maze.problem, std::move(towers), maze.layout);
}

/// `apply` applies rules to the maze.
template <class Apply>
void build_drafted(Maze& maze, const Draft& draft, Apply apply) {
  build_where(maze, draft, [](const DraftTower& tower) { return tower.is_kept; });
  Rules rules = rules_where(draft, [](const std::string& name) { return name == "sell"; });
  if (maze.layout.wall_count() > 0) rules.insert(rules.begin(), {"keep", ""});
  if (!rules.empty()) apply(maze, rules);
  const std::vector<Tower>& kept = maze.problem.kept_towers;
  for (const DraftTower& tower : draft.towers) {
    const auto same = tower.is_sold ? std::ranges::find(kept, tower.cells, &Tower::cells) : kept.end();
    if (same != kept.end()) maze.layout.sold.push_back(static_cast<int>(same - kept.begin()));
  }
  std::ranges::sort(maze.layout.sold);
  build_where(maze, draft, [](const DraftTower& tower) { return !tower.is_kept; });
}

/// Applies each rule that is sound by itself, and looks no further.
void apply_sound_rules(Maze& maze, const Rules& rules) {
  for (const Rule& rule : rule_table()) {
    Rule::Values values;
    for (const auto& [name, value] : rules) {
      if (name == rule.name) values.push_back(value);
    }
    try {
      if (values.empty()) continue;
      Maze ruled = maze;
      rule.apply(ruled, values);
      if (ruled.problem.size == maze.problem.size) maze = std::move(ruled);
    } catch (const InputError&) {
      continue;  // `maze_of` names the fault
    }
  }
}

}  // namespace

Maze maze_of(const Draft& draft) {
  Maze maze = bare_map(draft, rules_where(draft, [](const std::string& name) { return name != "sell"; }),
                       "SG123456789");
  maze.problem.name = draft.name;
  build_drafted(maze, draft, apply_rules);
  split_into_towers(maze.problem, maze.layout);
  if (maze.problem.has_free_start()) maze.layout.start = draft.start;
  return maze;
}

Maze sketch_of(const Draft& draft) {
  Maze maze;
  try {
    maze = bare_map(draft, rules_where(draft, [](const std::string& name) { return name == "cost"; }), "");
  } catch (const InputError&) {
    maze = bare_map(draft, {}, "");
  }
  apply_sound_rules(maze, rules_where(draft, [](const std::string& name) {
                      return name != "cost" && name != "lane" && name != "sell";
                    }));
  build_drafted(maze, draft, apply_sound_rules);
  return maze;
}

Maze with_own_towers_kept(const Draft& draft) {
  const auto is_found = [](const DraftTower& tower) { return tower.is_found && !tower.is_kept; };
  Draft own = draft;
  std::erase_if(own.towers, is_found);
  Maze maze = maze_of(own);
  Problem& problem = maze.problem;
  const Stock stock(problem, maze.layout);
  const auto spend = [](auto& limit, auto spent) {
    if (limit) *limit -= std::min(*limit, spent);
  };
  spend(problem.wall_budget, stock.towers());
  spend(problem.gold, stock.gold());
  for (int entry = 0; entry < std::ssize(problem.entries); ++entry)
    spend(problem.entries[entry].count, stock.used(entry));
  problem.sales = 0;
  apply_rules(maze, {{"keep", ""}});

  Maze completed = maze;
  build_where(completed, draft, is_found);
  return judge(completed).score ? completed : maze;
}

Draft with_layout_of(Draft draft, const Maze& best, bool keeps_own) {
  std::erase_if(draft.towers,
                [&](const DraftTower& tower) { return !tower.is_kept && (tower.is_found || !keeps_own); });
  for (DraftTower& tower : draft.towers) {
    const auto is_it = [&](int sold) { return best.problem.kept_towers[sold].cells == tower.cells; };
    if (!keeps_own) tower.is_sold = std::ranges::any_of(best.layout.sold, is_it);
  }
  for (const Tower& tower : towers_of(best.layout)) draft.towers.push_back({{tower}, keeps_own});
  draft.start = best.layout.start;
  return draft;
}

}  // namespace longmaze
