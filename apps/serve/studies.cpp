#include "apps/serve/studies.hpp"

#include <algorithm>
#include <set>

#include "apps/serve/drafted_maze.hpp"
#include "core/formats/json.hpp"
#include "core/pictures/palette.hpp"
#include "core/pictures/scene_json.hpp"
#include "core/pictures/shown_values.hpp"

#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// Shows the marks that the maze has no use for, or not yet.
void add_idle_marks(Scene& scene, const Draft& draft, bool has_lanes) {
  for (Cell cell = 0; cell < std::ssize(draft.map); ++cell) {
    const char mark = draft.map[cell];
    if (mark == '.' || mark == '#' || mark == '_' || (mark == '+' && draft.is_thin()) ||
        scene.maze.problem.ground_costs.contains(mark) || scene.badges.contains(cell))
      continue;
    const auto [colour, meaning] = has_lanes     ? std::pair(palette::outline, "in no lane")
                                   : mark == 'S' ? std::pair(palette::start, "start")
                                   : mark == 'G' ? std::pair(palette::goal, "goal")
                                                 : std::pair(palette::waypoint, "waypoint");
    scene.add_badges({cell}, {{mark}, colour}, meaning);
  }
}

/// Beside what a search has added, the user's own towers look kept, as they were.
void mark_own_towers(Scene& scene, const Draft& draft) {
  if (std::ranges::none_of(draft.towers, &DraftTower::is_found)) return;
  for (const DraftTower& tower : draft.towers) {
    for (const Cell cell : tower.is_found ? Cells() : tower.cells) scene.cells[cell] = 'K';
  }
  const Badge dot = {"", palette::kept};
  scene.key.push_back({dot, "yours (dot)"});
}

Json ordered_json(const Maze& maze, const Json& request, const std::function<bool()>& should_stop) {
  OrderSettings settings = {
      .purses = at_place("towers a round", [&] { return parse_purses(text_at(request, "per_round")); })};
  settings.should_stop = should_stop;
  return rounds_json(maze.problem, build_order(maze, settings));
}

}  // namespace

Json judged_json(const Draft& draft) {
  Maze maze;
  std::string fault;
  try {
    maze = maze_of(draft);
  } catch (const InputError& error) {
    fault = error.what();
    maze = sketch_of(draft);
  }
  const Problem& problem = maze.problem;
  Scene scene(maze, fault.empty() ? judge(maze) : Verdict{.failure = fault});
  add_idle_marks(scene, draft, fault.empty());
  mark_own_towers(scene, draft);
  const std::string words = fault.empty() ? describe(problem) : format_size(problem.size) + " map";
  Json json = {{"scene", scene_json(scene)},
               {"problem", (draft.name.empty() ? "" : draft.name + ": ") + words}};
  // The rules may join single cells into larger towers, or give a tower another entry.
  std::vector<Tower> drafted;
  std::ranges::copy_if(draft.towers, std::back_inserter(drafted),
                       [](const DraftTower& tower) { return !tower.is_kept; });
  std::ranges::sort(drafted);
  if (scene.verdict.score && towers_of(maze.layout) != drafted)
    json["towers"] = draft_json(with_layout_of(draft, maze, false))["towers"];
  return json;
}

Json study_request(const std::string& study, const Json& request, const std::function<bool()>& should_stop) {
  const Maze maze = maze_of(draft_from_json(member(request, "draft")));
  if (study == "order") return {{"rounds", ordered_json(maze, request, should_stop)}};
  return {{"values", values_json(maze.problem, shown_values(maze, should_stop))}};
}

CellValues values_from_json(const Problem& problem, const Json& list) {
  if (std::ssize(list) != problem.size.cells()) throw InputError("'values' must have one for each cell");
  CellValues values;
  for (const Json& value : list)
    values.push_back(value.is_number() ? std::optional(from_steps(problem, value.get<double>()))
                                       : std::nullopt);
  return values;
}

std::vector<Round> rounds_from_json(const Maze& maze, const Json& list) {
  const std::vector<Tower> towers = towers_of(maze.layout);
  std::set<Tower> unbuilt(towers.begin(), towers.end());
  std::vector<Round> rounds;
  for (const Json& json : list) {
    Round& round = rounds.emplace_back();
    for (const Json& tower : array_at(json, "towers")) {
      if (unbuilt.erase(round.towers.emplace_back(drafted_tower(tower, maze.problem.size))) == 0)
        throw InputError("'rounds' must list the maze's towers, each once");
    }
    if (has_value(json, "steps")) round.score = from_steps(maze.problem, number_at(json, "steps"));
  }
  return rounds;
}

}  // namespace longmaze
