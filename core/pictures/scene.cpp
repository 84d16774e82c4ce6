#include "core/pictures/scene.hpp"

#include <algorithm>

#include "core/model/fire.hpp"
#include "core/model/tower_split.hpp"
#include "core/pictures/palette.hpp"
#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

std::string scene_cells(const Maze& maze) {
  const Problem& problem = maze.problem;
  std::string cells(problem.size.cells(), '.');
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (!problem.takes_wall(cell)) cells[cell] = problem.is_rock(cell) ? '#' : '_';
  }
  for (const Cell cell : problem.tiles.ice) cells[cell] = '~';
  for (const Cell cell : problem.kept) cells[cell] = 'K';
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (maze.layout.walls[cell]) cells[cell] = 'W';
  }
  return cells;
}

void add_badges(Scene& scene, const Cells& cells, const Badge& badge, const std::string& meaning) {
  for (const Cell cell : cells) scene.badges[cell] = badge;
  if (!cells.empty() && std::ranges::count(scene.key, meaning, &KeyEntry::meaning) == 0)
    scene.key.push_back({badge, meaning});
}

void add_pathery_badges(Scene& scene) {
  const Problem& problem = scene.maze.problem;
  const Lane& first = problem.lanes.front();
  for (const Lane& lane : problem.lanes) {
    const bool is_red = lane.name == "red";
    const std::string letter = is_red ? "R" : "S";
    add_badges(scene, lane.starts, {letter, is_red ? palette::legs.back().colour : palette::start},
               is_red ? "red start" : "start");
    add_badges(scene, lane.rocks, {"X" + letter, is_red ? palette::outline : palette::wall},
               "rock for the walker from " + letter);
  }
  const int checkpoints = static_cast<int>(first.stops.size()) - 1;
  for (int stop = 0; stop < checkpoints; ++stop) {
    const int number = first.name == "red" ? checkpoints - stop : stop + 1;
    add_badges(scene, first.stops[stop].cells, {std::to_string(number), palette::waypoint}, "checkpoint");
  }
  add_badges(scene, problem.goals(), {"G", palette::goal}, "goal");
  for (int number = 0; const Teleport& teleport : problem.tiles.teleports) {
    add_badges(scene, teleport.entrances, {fmt::format("T{}", ++number), palette::teleport}, "teleport");
    add_badges(scene, teleport.exits, {fmt::format("U{}", number), palette::legs[2].colour}, "its exit");
  }
}

void add_map_badges(Scene& scene) {
  const Problem& problem = scene.maze.problem;
  const auto mark_of = [](const Lane& lane, std::size_t stop) {
    if (!lane.name.empty()) return lane.name.substr(stop, 1);
    return stop == 0 ? std::string("S") : stop == lane.stops.size() ? "G" : std::to_string(stop);
  };
  for (const Lane& lane : problem.lanes) {
    add_badges(scene, lane.starts.empty() ? scene.verdict.starts : lane.starts,
               {mark_of(lane, 0), palette::start}, "start");
    for (std::size_t stop = 1; stop <= lane.stops.size(); ++stop) {
      const bool is_last = stop == lane.stops.size();
      add_badges(scene, lane.stops[stop - 1].cells,
                 {mark_of(lane, stop), is_last ? palette::goal : palette::waypoint},
                 is_last ? "goal" : "waypoint");
    }
  }
  if (problem.kind() == Kind::box && scene.verdict.score > 0)
    add_badges(scene, {scene.verdict.legs.front().path.back()}, {"F", palette::goal}, "farthest cell");
}

void add_ground_to_key(Scene& scene) {
  const Problem& problem = scene.maze.problem;
  const auto add = [&](bool is_shown, Colour colour, const std::string& meaning) {
    if (is_shown) scene.key.push_back({{"", colour}, meaning});
  };
  add(true, palette::wall, problem.tower_noun());
  add(!problem.kept.empty(), palette::kept, "kept (dot)");
  add(scene.cells.find('#') != std::string::npos, palette::rock, "rock (cross)");
  add(scene.cells.find('_') != std::string::npos, palette::ground, "takes no wall (frame)");
  add(!problem.tiles.ice.empty(), palette::ground, "ice (diamond)");
  std::vector<std::string> costs;
  for (const auto& [mark, cost] : problem.ground_costs) {
    scene.costly.insert(scene.costly.end(), problem.marked(mark).begin(), problem.marked(mark).end());
    costs.push_back(fmt::format("{}", cost));
  }
  add(!costs.empty(), palette::costly, fmt::format("costs {} (hatched)", join(costs, " or ")));
}

}  // namespace

Scene::Scene(const Maze& shown)
    : maze(shown),
      verdict(judge(shown)),
      field(flow_from_starts(shown, verdict)),
      farthest(field.reached().empty() ? 0 : field.distance(field.reached().back())),
      cells(scene_cells(shown)),
      towers(shown.problem.has_plain_walls() ? std::vector<Tower>() : kept_towers_of(shown.problem)) {
  const Problem& problem = maze.problem;
  towers.insert(towers.end(), maze.layout.listed.begin(), maze.layout.listed.end());
  if (problem.pathery || problem.legs() > 1) {
    passes.resize(problem.size.cells());
    for (const Leg& leg : verdict.legs) {
      for (const Cell cell : std::span(leg.path).subspan(1)) ++passes[cell];
    }
  }
  problem.pathery ? add_pathery_badges(*this) : add_map_badges(*this);
  for (const auto& [cell, badge] : badges) {
    if (cells[cell] == '_') cells[cell] = '.';
  }
  for (const Gun& gun : problem.guns) {
    std::ranges::copy_if(range_of(field.board(), gun), std::back_inserter(covered),
                         [&](Cell cell) { return field.is_open(cell); });
    if (!badges.contains(gun.cell))
      add_badges(*this, {gun.cell}, {"+", palette::fire}, "gun, over red cells");
  }
  add_ground_to_key(*this);
}

std::string Scene::towers_in_words() const {
  const std::optional<int> budget = maze.problem.wall_budget;
  const int count = maze.layout.tower_count();
  const std::string noun = maze.problem.tower_noun();
  return budget ? fmt::format("{} of {}", count, counted(*budget, noun)) : counted(count, noun);
}

}  // namespace longmaze
