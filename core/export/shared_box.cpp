#include "core/export/shared_box.hpp"

namespace longmaze {

void loosen_shared_box(Document& document) {
  auto& [problem, layout] = document.maze;
  if (document.holds_rules || problem.kind() != Kind::box || problem.wall_budget || layout.wall_count() > 0 ||
      !problem.has_plain_walls() || !problem.kept.empty())
    return;
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (!problem.is_rock(cell)) continue;
    problem.terrain[cell] = Terrain::open;
    layout.walls[cell] = 1;
  }
}

}  // namespace longmaze
