#include "core/model/maze.hpp"

#include <algorithm>

#include "core/model/tower_split.hpp"
#include "core/support/error.hpp"

namespace longmaze {
namespace {

bool is_lone_wall(const Tower& tower) { return tower.cells.size() == 1 && tower.entry == 0; }

}  // namespace

int Layout::wall_count() const { return static_cast<int>(std::ranges::count(walls, 1)); }

int Layout::tower_count() const {
  int count = wall_count();
  for (const Tower& tower : listed) count -= static_cast<int>(tower.cells.size()) - 1;
  return count;
}

void Layout::build(const Tower& tower) {
  for (const Cell cell : tower.cells) walls[cell] = 1;
  if (!is_lone_wall(tower)) listed.insert(std::ranges::lower_bound(listed, tower), tower);
}

void Layout::demolish(const Tower& tower) {
  for (const Cell cell : tower.cells) walls[cell] = 0;
  if (!is_lone_wall(tower)) listed.erase(std::ranges::lower_bound(listed, tower));
}

std::vector<Tower> towers_of(const Layout& layout) {
  std::vector<Tower> towers = layout.listed;
  CellFlags is_lone = layout.walls;
  for (const Tower& tower : towers) {
    for (const Cell cell : tower.cells) is_lone[cell] = 0;
  }
  for (Cell cell = 0; cell < std::ssize(is_lone); ++cell) {
    if (is_lone[cell]) towers.push_back({{cell}});
  }
  std::ranges::inplace_merge(towers, towers.begin() + std::ssize(layout.listed));
  return towers;
}

Layout no_walls(const Problem& problem) { return {.walls = CellFlags(problem.size.cells())}; }

CellFlags open_cells(const Problem& problem, const Layout& layout) {
  CellFlags open(problem.size.cells());
  for (Cell cell = 0; cell < problem.size.cells(); ++cell)
    open[cell] = !problem.is_rock(cell) && !layout.walls[cell];
  for (const int sold : layout.sold) {
    for (const Cell cell : problem.kept_towers[sold].cells) open[cell] = !layout.walls[cell];
  }
  return open;
}

CellFlags building_ground(const Problem& problem, const Layout& layout) {
  CellFlags ground(problem.size.cells());
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) ground[cell] = problem.takes_wall(cell);
  for (const int sold : layout.sold) {
    for (const Cell cell : problem.kept_towers[sold].cells) ground[cell] = 1;
  }
  return ground;
}

Layout walls_around(const Problem& problem, const CellFlags& open) {
  Layout layout = no_walls(problem);
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    layout.walls[cell] = problem.takes_wall(cell) && !open[cell];
  }
  return layout;
}

Layout as_layout_of(const Problem& problem, const Maze& drawing) {
  if (drawing.problem.size != problem.size) {
    throw InputError("the layout is {}, but the problem is {}", format_size(drawing.problem.size),
                     format_size(problem.size));
  }
  const CellFlags open = open_cells(drawing.problem, drawing.layout);
  Layout layout = no_walls(problem);
  for (int index = 0; problem.sales > 0 && index < std::ssize(problem.kept_towers); ++index) {
    const Tower& kept = problem.kept_towers[index];
    const auto is_the_same = [&](int sold) { return drawing.problem.kept_towers[sold] == kept; };
    if (open[kept.cells.front()] || std::ranges::any_of(drawing.layout.sold, is_the_same))
      layout.sold.push_back(index);
  }
  CellFlags drawn = open_cells(problem, layout);
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) drawn[cell] &= !open[cell];
  if (problem.has_free_start()) {
    layout.start = drawing.problem.starts().empty() ? drawing.layout.start : drawing.problem.starts().front();
  }
  if (!drawing.problem.has_plain_walls()) {
    for (const Tower& tower : towers_of(drawing.layout)) {
      if (std::ranges::all_of(tower.cells, [&](Cell cell) { return drawn[cell] != 0; })) layout.build(tower);
    }
    for (Cell cell = 0; cell < problem.size.cells(); ++cell) drawn[cell] &= !layout.walls[cell];
    split_into_towers(problem, layout);
  }
  build_drawn_walls(problem, drawn, layout);
  return layout;
}

}  // namespace longmaze
