#include "core/pictures/scene.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/model/fire.hpp"
#include "core/pictures/palette.hpp"
#include "core/score/contributions.hpp"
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
  for (const int sold : maze.layout.sold) {
    for (const Cell cell : problem.kept_towers[sold].cells) cells[cell] = 'x';
  }
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (maze.layout.walls[cell]) cells[cell] = 'W';
  }
  return cells;
}

void add_pathery_badges(Scene& scene) {
  const Problem& problem = scene.maze.problem;
  const Lane& first = problem.lanes.front();
  for (const Lane& lane : problem.lanes) {
    const bool is_red = lane.name == "red";
    const std::string letter = is_red ? "R" : "S";
    scene.add_badges(lane.starts, {letter, is_red ? palette::legs.back().colour : palette::start},
                     is_red ? "red start" : "start");
    scene.add_badges(lane.rocks, {"X" + letter, is_red ? palette::outline : palette::wall},
                     "rock for the walker from " + letter);
  }
  const int checkpoints = static_cast<int>(first.stops.size()) - 1;
  for (int stop = 0; stop < checkpoints; ++stop) {
    const int number = first.name == "red" ? checkpoints - stop : stop + 1;
    scene.add_badges(first.stops[stop].cells, {std::to_string(number), palette::waypoint}, "checkpoint");
  }
  scene.add_badges(problem.goals(), {"G", palette::goal}, "goal");
  for (int number = 0; const Teleport& teleport : problem.tiles.teleports) {
    scene.add_badges(teleport.entrances, {fmt::format("T{}", ++number), palette::teleport}, "teleport");
    scene.add_badges(teleport.exits, {fmt::format("U{}", number), palette::legs[2].colour}, "its exit");
  }
}

void add_map_badges(Scene& scene) {
  const Problem& problem = scene.maze.problem;
  const auto mark_of = [](const Lane& lane, std::size_t stop) {
    std::string marks = lane.name;
    std::erase_if(marks, [](char mark) { return mark == '{' || mark == '}'; });
    if (!marks.empty()) return marks.substr(stop, 1);
    return stop == 0 ? std::string("S") : stop == lane.stops.size() ? "G" : std::to_string(stop);
  };
  for (const Lane& lane : problem.lanes) {
    scene.add_badges(lane.starts.empty() ? scene.verdict.starts : lane.starts,
                     {mark_of(lane, 0), palette::start}, "start");
    for (std::size_t stop = 1; stop <= lane.stops.size(); ++stop) {
      const bool is_last = stop == lane.stops.size() && lane.stops.back().group == 0;
      scene.add_badges(lane.stops[stop - 1].cells,
                       {mark_of(lane, stop), is_last ? palette::goal : palette::waypoint},
                       is_last                           ? "goal"
                       : lane.stops[stop - 1].group == 0 ? "waypoint"
                                                         : "in any order");
    }
  }
  if (problem.kind() == Kind::box && scene.verdict.score > 0)
    scene.add_badges({scene.verdict.legs.front().path.back()}, {"F", palette::goal}, "farthest cell");
}

void add_ground_to_key(Scene& scene) {
  const Problem& problem = scene.maze.problem;
  const auto add = [&](bool is_shown, Colour colour, const std::string& meaning) {
    if (is_shown) scene.key.push_back({{"", colour}, meaning});
  };
  add(std::ranges::count(scene.looks, "", &Badge::label) > 0, palette::wall, problem.tower_noun());
  for (int entry = 0; entry < std::ssize(scene.looks); ++entry) {
    const std::string words = entry_words(problem, entry);
    if (!scene.looks[entry].label.empty())
      scene.key.push_back(
          {scene.looks[entry], entry_name(problem, entry) + (words.empty() ? "" : ": " + words)});
  }
  add(problem.sales > 0, palette::ground, "sold (brown cross)");
  add(problem.wrap.any(), palette::start, "joined edges (dashed)");
  add(!problem.kept.empty(), palette::kept, "kept (dot)");
  const bool is_thin = problem.grid == Grid::thin;
  add(scene.cells.find('#') != std::string::npos, palette::rock, is_thin ? "fixed wall" : "rock (cross)");
  add(scene.cells.find('_') != std::string::npos && !is_thin, palette::ground, "takes no wall (frame)");
  add(!problem.tiles.ice.empty(), palette::ground, "ice (diamond)");
  std::vector<std::string> costs;
  for (const auto& [mark, cost] : problem.ground_costs) {
    scene.costly.insert(scene.costly.end(), problem.marked(mark).begin(), problem.marked(mark).end());
    costs.push_back(fmt::format("{}", cost));
  }
  add(!costs.empty(), palette::costly, fmt::format("costs {} (hatched)", join(costs, " or ")));
}

void add_fire(Scene& scene) {
  const auto& [problem, layout] = scene.maze;
  const Fire fire(problem, layout);
  const auto plain = static_cast<double>(CostScale(problem).plain_weight());
  for (const Score weight : fire.weights()) scene.weights.push_back(static_cast<double>(weight) / plain);
  if (scene.weights.empty() || !scene.verdict.score) return;
  const std::shared_ptr<const Board> board = make_board(problem);
  for (const Contribution& one : contributions(scene.maze, scene.verdict)) {
    const Cell cell = one.tower.cells.front();
    const int entry = one.tower.entry;
    const bool shoots = entry == no_entry || problem.entries[entry].damage > 0;
    const std::string name =
        entry == no_entry ? "fixed gun" : scene.looks[entry].label + ", " + entry_name(problem, entry);
    scene.shares.push_back(
        {cell, fmt::format("{} at {}", name, board->name_of(cell)),
         shoots ? format_score(problem, one.damage) : '+' + format_score(problem, one.slowing)});
  }
}

}  // namespace

Scene::Scene(const Maze& shown, Verdict judged)
    : maze(shown),
      verdict(std::move(judged)),
      field(flow_from_starts(shown, verdict)),
      farthest(field.reached().empty() ? 0 : field.distance(field.reached().back())),
      cells(scene_cells(shown)),
      looks(entry_looks(shown.problem)) {
  const Problem& problem = maze.problem;
  if (!problem.has_plain_walls()) {
    towers = shown_towers(maze);
    std::erase_if(towers, [](const ShownTower& tower) { return tower.is_sold; });
    owners.assign(problem.size.cells(), -1);
    for (int index = 0; index < std::ssize(towers); ++index) {
      for (const Cell cell : towers[index].cells) owners[cell] = index;
    }
  }
  add_fire(*this);
  if (problem.pathery || problem.legs() > 1 || !weights.empty() || verdict.starts.empty()) {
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
    if (!badges.contains(gun.cell)) add_badges({gun.cell}, {"+", palette::fire}, "fixed gun");
  }
  add_ground_to_key(*this);
}

const Badge* Scene::look_at(Cell cell) const {
  const ShownTower* tower = tower_at(cell);
  const bool has_entry = tower != nullptr && tower->entry >= 0 && tower->entry < std::ssize(looks);
  return has_entry && !looks[tower->entry].label.empty() ? &looks[tower->entry] : nullptr;
}

std::string Scene::towers_in_words() const {
  const auto& [problem, layout] = maze;
  const int count = layout.tower_count();
  const std::string noun = problem.tower_noun();
  std::string words = problem.wall_budget
                          ? fmt::format("{} of {}", count, counted(*problem.wall_budget, noun))
                          : counted(count, noun);
  if (problem.gold) words += fmt::format(", {} gold left", *problem.gold - Stock(problem, layout).gold());
  if (problem.sales > 0) words += fmt::format(", {} of {} sold", layout.sold.size(), problem.sales);
  return words;
}

void Scene::add_badges(const Cells& places, const Badge& badge, const std::string& meaning) {
  for (const Cell cell : places) badges[cell] = badge;
  if (!places.empty() && std::ranges::count(key, meaning, &KeyEntry::meaning) == 0)
    key.push_back({badge, meaning});
}

}  // namespace longmaze
