#include "apps/serve/regrid.hpp"

#include <algorithm>

#include "core/formats/grid_text.hpp"
#include "core/support/words.hpp"

namespace longmaze {

Draft regridded(Draft draft) {
  const Size size = draft.size();
  const bool was_thin = draft.map.front() == '+' && size.width % 2 == 1 && size.height % 2 == 1;
  if (!draft.pathery.empty() || (!was_thin && !draft.is_thin())) return draft;
  if (was_thin != draft.is_thin()) {
    draft.towers.clear();
    draft.start.reset();
  }
  const auto is_room = [&](Cell cell) {
    return !was_thin || (size.row(cell) % 2 == 1 && size.column(cell) % 2 == 1);
  };
  std::string rooms;
  for (Cell cell = 0; cell < size.cells(); ++cell) rooms += is_room(cell) ? draft.map.substr(cell, 1) : "";
  if (!draft.is_thin()) {
    std::ranges::replace(rooms, '_', '.');
    draft.map = rooms;
    draft.width /= 2;
    return draft;
  }

  // The rules lay the lines, on a map that has only the rocks.
  GridRows rows(size.height);
  for (Cell cell = 0; cell < size.cells(); ++cell) {
    const char symbol = draft.map[cell];
    rows[size.row(cell)] += symbol == '#' || (symbol == '+' && !is_room(cell)) ? symbol : '.';
  }
  Rules rules = {{"grid", "thin"}};
  if (draft.rules.contains("wrap")) rules.push_back({"wrap", draft.rules.at("wrap").back()});
  const Problem lined = maze_from_rows(rows, rules).problem;
  require_workbench_size(lined.size);
  std::string map = join(terrain_rows(lined), "");
  auto room = rooms.begin();
  for (Cell cell = 0; cell < lined.size.cells(); ++cell) {
    if (was_thin && !lined.size.is_on_edge(cell)) map[cell] = draft.map[cell];
    if (!was_thin && lined.size.row(cell) % 2 == 1 && lined.size.column(cell) % 2 == 1)
      map[cell] = *room++ == '.' ? '_' : room[-1];
  }
  std::erase_if(draft.towers, [&](const DraftTower& tower) { return map[tower.cells.front()] == '#'; });
  draft.map = map;
  draft.width = lined.size.width;
  return draft;
}

}  // namespace longmaze
