#include "core/pictures/shown_values.hpp"

#include <algorithm>

namespace longmaze {

CellValues shown_values(Maze maze, const std::function<bool()>& should_stop) {
  auto& [problem, layout] = maze;
  problem.wall_budget.reset();
  problem.gold.reset();
  // A plain wall becomes the first entry. Only towers that shoot or slow stay more than so many walls.
  const auto is_plain = [&](const Tower& tower) { return !problem.entries.at(tower.entry).is_armed(); };
  layout.listed = towers_of(layout);
  std::erase_if(layout.listed, is_plain);
  if (!problem.is_armed()) problem.entries.clear();
  problem.entries.emplace(problem.entries.begin());
  for (std::vector<Tower>* towers : {&layout.listed, &problem.kept_towers}) {
    for (Tower& tower : *towers)
      tower.entry = tower.entry == no_entry || problem.entries.size() == 1 ? no_entry : tower.entry + 1;
  }
  return cell_values(maze, should_stop);
}

}  // namespace longmaze
