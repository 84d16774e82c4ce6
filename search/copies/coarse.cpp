#include "search/copies/coarse.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "core/fast/scorer.hpp"
#include "core/kernels/checker_kernel.hpp"
#include "core/model/board.hpp"
#include "core/score/reference.hpp"
#include "search/copies/copy.hpp"

namespace longmaze {
namespace {

/// Leaves walls over for joining the barriers to the edge.
constexpr int budget_percent = 96;

/// A coarse plan loses about a tenth at its wide turns, which a long polish wins back. That pays only where
/// the real map is slow to score.
constexpr int most_cells_without = 30'000;
/// Its first annealing looks poor until it has cooled.
constexpr int trial_turns = 300;

Cell square_of(const Problem& problem, Size squares, Size square, Cell cell) {
  const int row = std::min(problem.size.row(cell) / square.height, squares.height - 1);
  const int column = (problem.size.column(cell) - indent_of(problem, square, row)) / square.width;
  return squares.cell(row, std::min(column, squares.width - 1));
}

/// Rows that are laid like bricks have odd ends, through which a route would slip past any tower.
bool is_odd_end(const Problem& problem, Size squares, Size square, Cell index) {
  if (indent_of(problem, square, 1) == 0) return false;
  const int indent = indent_of(problem, square, squares.row(index));
  return (squares.column(index) == 0 && indent > 0) ||
         (squares.column(index) == squares.width - 1 &&
          indent + squares.width * square.width != problem.size.width);
}

/// A square is floor if any of its cells is, so that no barrier relies on it, and rock if most are.
std::vector<Terrain> coarse_terrain(const Problem& problem, Size squares, Size square, bool is_strict) {
  std::vector<Terrain> terrain(squares.cells(), Terrain::open);
  std::vector<int> rock_lead(squares.cells());
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    const Cell index = square_of(problem, squares, square, cell);
    rock_lead[index] += problem.is_rock(cell) ? 1 : is_strict ? -square.cells() : -1;
    if (problem.terrain[cell] == Terrain::floor || (is_strict && problem.is_rock(cell)) ||
        is_odd_end(problem, squares, square, index))
      terrain[index] = Terrain::floor;
  }
  for (Cell index = 0; index < squares.cells(); ++index) {
    if ((is_strict || terrain[index] == Terrain::open) && rock_lead[index] > 0)
      terrain[index] = Terrain::rock;
  }
  return terrain;
}

/// The cells between which and this one no way passes if both are solid. `no_cell` stands for an edge.
Cells sealed_against(const Board& board, Moves moves, Cell cell) {
  Cells cells;
  for (const Offset by : board.ring()) {
    if (moves != Moves::eight || by.rows == 0 || by.columns == 0) cells.push_back(board.offset(cell, by));
  }
  return cells;
}

/// For each clump of the rocks that no square shows, the squares that it touches.
std::vector<std::set<Cell>> around_hidden_rocks(const Problem& problem, Size square, const Problem& coarse) {
  const auto board = make_board(problem);
  const auto square_at = [&](Cell cell) {
    return cell == no_cell ? no_cell : square_of(problem, coarse.size, square, cell);
  };
  CellFlags is_seen(problem.size.cells());
  const auto is_new = [&](Cell cell) {
    return cell != no_cell && problem.is_rock(cell) && !coarse.is_rock(square_at(cell)) &&
           std::exchange(is_seen[cell], 1) == 0;
  };
  std::vector<std::set<Cell>> clumps;
  for (Cell first = 0; first < problem.size.cells(); ++first) {
    if (!is_new(first)) continue;
    std::set<Cell>& around = clumps.emplace_back();
    for (Cells waiting = {first}; !waiting.empty();) {
      const Cells next = sealed_against(*board, problem.moves, waiting.back());
      waiting.pop_back();
      std::ranges::copy_if(next, std::back_inserter(waiting), is_new);
      std::ranges::transform(next, std::inserter(around, around.end()), square_at);
    }
  }
  return clumps;
}

/// A clump would close a corridor whose walls touch it on both sides. So of the squares around it, only some
/// that touch each other anyway still take walls.
void keep_clear_of_rocks(const Problem& problem, Size square, Problem& coarse) {
  const auto board = make_board(coarse);
  for (const std::set<Cell>& around : around_hidden_rocks(problem, square, coarse)) {
    std::set<Cell> solid;
    std::ranges::copy_if(around, std::inserter(solid, solid.end()),
                         [&](Cell index) { return index == no_cell || coarse.is_rock(index); });
    for (const Cell index : around) {
      if (index == no_cell || !coarse.takes_wall(index)) continue;
      const Cells touched = sealed_against(*board, problem.moves, index);
      if (std::ranges::all_of(solid, [&](Cell other) { return std::ranges::count(touched, other) > 0; })) {
        solid.insert(index);
      } else {
        coarse.terrain[index] = Terrain::floor;
      }
    }
  }
}

}  // namespace

std::optional<Problem> in_squares(const Problem& problem, Size squares, Size square, bool is_strict) {
  Problem coarse = empty_box(squares);
  coarse.terrain = coarse_terrain(problem, squares, square, is_strict);
  coarse.grid = problem.grid;
  coarse.wrap = problem.wrap;
  if (problem.grid == Grid::hex && squares.height % 2 == 1) coarse.wrap.y = false;
  coarse.moves = problem.moves;
  if (is_strict) keep_clear_of_rocks(problem, square, coarse);
  for (const Gun& gun : problem.guns)
    coarse.guns.push_back(
        {square_of(problem, squares, square, gun.cell), gun.radius / std::sqrt(square.cells())});
  coarse.diagonal_cost = problem.diagonal_cost;
  const auto coarsen = [&](Cells& cells) {
    for (Cell& cell : cells) cell = square_of(problem, squares, square, cell);
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  };
  coarse.pathery = problem.pathery;
  coarse.lanes = problem.lanes;
  for (Lane& lane : coarse.lanes) {
    lane.rocks.clear();
    coarsen(lane.starts);
    for (Stop& stop : lane.stops) coarsen(stop.cells);
  }
  if (coarse.kind() != Kind::box && coarse.starts() == coarse.goals() && coarse.legs() == 1)
    return std::nullopt;
  for (auto [mark, cells] : problem.marks) {
    coarsen(cells);
    if (!problem.ground_costs.contains(mark)) coarse.marks[mark] = cells;
  }
  return has_a_way(coarse) ? std::optional(coarse) : std::nullopt;
}

std::optional<Problem> coarse_problem(const Problem& problem, int scale) {
  const Size size = problem.size;
  std::optional<Problem> coarse = in_squares(
      problem, {(size.width + scale - 1) / scale, (size.height + scale - 1) / scale}, {scale, scale}, false);
  if (coarse && problem.wall_budget)
    coarse->wall_budget = std::min(*problem.wall_budget, size.cells()) * budget_percent / 100 / scale;
  return coarse;
}

Copies on_coarse_board(const Problem& problem) {
  const int side = std::max(problem.size.width, problem.size.height);
  if (problem.size.cells() <= most_cells_without || !problem.budget_binds() ||
      !traits_of(problem).within(step_counting.without({Trait::towers, Trait::teleports, Trait::diagonals})))
    return {};
  const int scale = (side - 1) / CheckerBoard::largest_side + 1;
  const std::optional<Problem> coarse = coarse_problem(problem, scale);
  if (!coarse) return {};
  return {{"coarse board", *coarse,
           [scale](const Problem& original, const Maze& found) { return enlarged(original, scale, found); },
           false, 1, trial_turns}};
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
    if (square_of(problem, squares, {scale, scale}, cell) == coarse.layout.start && !problem.is_rock(cell) &&
        !layout.walls[cell])
      layout.start = cell;
  }
  return layout;
}

}  // namespace longmaze
