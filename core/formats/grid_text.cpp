#include "core/formats/grid_text.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

char& symbol_at(GridRows& rows, Size size, Cell cell) { return rows[size.row(cell)][size.column(cell)]; }

void place_symbol(Maze& maze, Cell cell, char symbol, std::string_view marks) {
  Problem& problem = maze.problem;
  switch (symbol) {
    case '.': break;
    case '#': problem.terrain[cell] = Terrain::rock; break;
    case '_': problem.terrain[cell] = Terrain::floor; break;
    case 'W': maze.layout.walls[cell] = 1; break;
    default:
      if (marks.find(symbol) == std::string_view::npos) {
        throw InputError(
            "{} holds '{}', which is none of . # W _ S G 1-9, and which no --lane or --cost names",
            describe(problem.size, cell),
            static_cast<signed char>(symbol) < 0 ? "?" : printable({&symbol, 1}));
      }
      problem.marks[symbol].push_back(cell);
      problem.terrain[cell] = Terrain::floor;
  }
}

}  // namespace

GridRows terrain_rows(const Problem& problem) {
  const Size size = problem.size;
  GridRows rows(size.height, std::string(size.width, '.'));
  for (Cell cell = 0; cell < size.cells(); ++cell) {
    if (!problem.takes_wall(cell)) symbol_at(rows, size, cell) = problem.is_rock(cell) ? '#' : '_';
  }
  for (const auto& [mark, cells] : problem.marks) {
    for (const Cell cell : cells) symbol_at(rows, size, cell) = mark;
  }
  for (const Cell cell : problem.kept) symbol_at(rows, size, cell) = 'W';
  return rows;
}

GridRows grid_rows(const Problem& problem, const Layout& layout) {
  GridRows rows = terrain_rows(problem);
  const char wall =
      problem.kind() == Kind::box && problem.count(Terrain::rock) == 0 && problem.towers.empty() ? '#' : 'W';
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (layout.walls[cell]) symbol_at(rows, problem.size, cell) = wall;
  }
  // A start on the goal scores 0, and the goal matters more to whoever reads the grid back.
  if (layout.start && !std::ranges::binary_search(problem.goals(), *layout.start)) {
    symbol_at(rows, problem.size, *layout.start) = 'S';
  }
  return rows;
}

Maze maze_from_rows(const GridRows& rows, const Rules& rules) {
  if (rows.empty()) throw InputError("the grid has no rows");
  Maze maze{empty_box({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())})};
  maze.layout = no_walls(maze.problem);
  const Size size = maze.problem.size;
  const std::string marks = "SG123456789" + named_marks(rules);
  for (int row = 0; row < size.height; ++row) {
    if (std::ssize(rows[row]) != size.width) {
      throw InputError("row {} has {} cells, but row 0 has {}", row, rows[row].size(), size.width);
    }
    for (int column = 0; column < size.width; ++column) {
      place_symbol(maze, size.cell(row, column), rows[row][column], marks);
    }
  }
  apply_rules(maze, rules);
  return maze;
}

}  // namespace longmaze
