#include "search/local/coarse.hpp"

#include <algorithm>

#include "core/model/lanes.hpp"
#include "core/score/reference.hpp"

namespace longmaze {
namespace {

/// Leaves walls over for joining the barriers to the edge.
constexpr int budget_percent = 96;

Cell square_of(Size size, Size coarse, int scale, Cell cell) {
  return coarse.cell(size.row(cell) / scale, size.column(cell) / scale);
}

/// A square is floor if any of its cells is, so that no barrier relies on it, and rock if most are.
std::vector<Terrain> coarse_terrain(const Problem& problem, Size coarse, int scale) {
  std::vector<Terrain> terrain(coarse.cells(), Terrain::open);
  std::vector<int> rock_lead(coarse.cells());
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    const Cell square = square_of(problem.size, coarse, scale, cell);
    rock_lead[square] += problem.is_rock(cell) ? 1 : -1;
    if (problem.terrain[cell] == Terrain::floor) terrain[square] = Terrain::floor;
  }
  for (Cell square = 0; square < coarse.cells(); ++square) {
    if (terrain[square] == Terrain::open && rock_lead[square] > 0) terrain[square] = Terrain::rock;
  }
  return terrain;
}

}  // namespace

std::optional<Problem> coarse_problem(const Problem& problem, int scale) {
  const Size size = problem.size;
  Problem coarse = empty_box({(size.width + scale - 1) / scale, (size.height + scale - 1) / scale});
  coarse.terrain = coarse_terrain(problem, coarse.size, scale);
  if (problem.wall_budget)
    coarse.wall_budget = std::min(*problem.wall_budget, size.cells()) * budget_percent / 100 / scale;
  std::map<Cell, char> marks;
  for (const auto& [mark, cells] : problem.marks) {
    for (const Cell cell : cells) {
      if (problem.terrain[cell] != Terrain::floor) continue;  // it only names a cost
      if (marks.emplace(square_of(size, coarse.size, scale, cell), mark).first->second != mark)
        return std::nullopt;
    }
  }
  for (const auto& [square, mark] : marks) coarse.marks[mark].push_back(square);
  coarse.lanes = problem.lanes;
  lay_lanes(coarse);
  const bool has_a_way = coarse.count(Terrain::open) > 0 &&
                         (coarse.kind() == Kind::box || judge(coarse, no_walls(coarse)).score);
  return has_a_way ? std::optional(coarse) : std::nullopt;
}

Layout enlarged(const Problem& problem, int scale, const Maze& coarse) {
  const Size size = problem.size;
  const Size squares = coarse.problem.size;
  // The last squares may be cut short by the edge, and so may lines.
  const auto cell_from_centre = [&](Cell square, Offset away) {
    return size.cell(
        std::clamp(squares.row(square) * scale + scale / 2 + away.rows, 0, size.height - 1),
        std::clamp(squares.column(square) * scale + scale / 2 + away.columns, 0, size.width - 1));
  };
  Layout layout = no_walls(problem);
  for (Cell square = 0; square < squares.cells(); ++square) {
    if (!coarse.layout.walls[square]) continue;
    const auto is_solid = [&](int rows, int columns) {
      const Cell next = squares.offset(square, rows, columns);
      return next == no_cell || coarse.layout.walls[next] || coarse.problem.is_rock(next);
    };
    for (const Direction& step : compass) {
      const bool is_joined_round_a_corner =
          step.is_diagonal() && (is_solid(step.rows, 0) || is_solid(0, step.columns));
      if (!is_solid(step.rows, step.columns) || is_joined_round_a_corner) continue;
      for (int steps = 0; steps < scale; ++steps) {
        const Cell cell = cell_from_centre(square, {step.rows * steps, step.columns * steps});
        layout.walls[cell] = problem.takes_wall(cell);
      }
    }
  }
  for (Cell cell = 0; coarse.layout.start && !layout.start && cell < size.cells(); ++cell) {
    if (square_of(size, squares, scale, cell) == coarse.layout.start && !problem.is_rock(cell) &&
        !layout.walls[cell])
      layout.start = cell;
  }
  return layout;
}

}  // namespace longmaze
