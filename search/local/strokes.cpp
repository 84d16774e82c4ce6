#include "search/local/strokes.hpp"

namespace longmaze {

std::vector<Stroke> StrokePen::strokes_of(const CellFlags& walls) const {
  CellFlags bare = walls;
  const auto run_out = [&](Offset here, Offset step) {
    for (Offset next = here + step;
         size_.contains(next.rows, next.columns) && walls[size_.cell(next.rows, next.columns)];
         next = next + step)
      here = next;
    return here;
  };
  CellRuns runs;
  const auto cells_of = [&](const Stroke& stroke) {
    runs.clear();
    draw(stroke, runs);
    return runs.cells();
  };
  std::vector<Stroke> strokes;
  // Long strokes go first, and a short one then covers no more than what they leave.
  for (const int fewest : {12, 5, 2, 1}) {
    for (Cell cell = 0; cell < size_.cells(); ++cell) {
      if (!bare[cell]) continue;
      const Offset here = {size_.row(cell), size_.column(cell)};
      Stroke best = {{here, here}};
      int most = 1;
      const auto consider = [&](const Stroke& stroke) {
        int covered = 0;
        for (const Cell other : cells_of(stroke)) covered += bare[other];
        if (covered > most) best = stroke;
        most = std::max(most, covered);
      };
      for (const Direction& direction : directions(has_diagonals_ ? Moves::eight : Moves::four)) {
        const Offset step = {direction.rows, direction.columns};
        const Offset first = run_out(here, step * -1);
        const Offset bend = run_out(here, step);
        consider({{first, bend}});
        if (step.rows == 0 || step.columns == 0) continue;
        consider({{first, run_out(bend, {step.rows, 0})}});
        consider({{first, run_out(bend, {0, step.columns})}});
      }
      if (most < fewest) continue;
      strokes.push_back(best);
      for (const Cell other : cells_of(best)) bare[other] = 0;
    }
  }
  return strokes;
}

}  // namespace longmaze
