#include "core/formats/grid_text.hpp"

#include <algorithm>

#include "core/formats/encoding.hpp"
#include "core/formats/thin_text.hpp"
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
            describe(problem, cell), static_cast<signed char>(symbol) < 0 ? "?" : printable({&symbol, 1}));
      }
      problem.marks[symbol].push_back(cell);
      problem.terrain[cell] = Terrain::floor;
  }
}

bool is_post(int row, int column) { return row % 2 == 0 && column % 2 == 0; }

bool has_posts(const GridRows& rows) {
  for (std::size_t row = 0; row < rows.size(); row += 2) {
    for (std::size_t column = 0; column < rows[row].size(); column += 2) {
      if (rows[row][column] != '+') return false;
    }
  }
  return rows.size() > 1 && rows.size() % 2 == 1 && rows.front().size() > 1 && rows.front().size() % 2 == 1;
}

void place_thin_symbol(Maze& maze, int row, int column, char symbol, std::string_view marks) {
  const Cell cell = maze.problem.size.cell(row, column);
  const bool is_room = row % 2 == 1 && column % 2 == 1;
  if (is_room && symbol == 'W')
    throw InputError("{} holds a W, but walls stand on the lines", describe(maze.problem, cell));
  if (!is_room && (symbol == 'S' || symbol == 'G' || is_digit(symbol)))
    throw InputError("{} holds '{}', which belongs in a cell", describe(maze.problem, cell), symbol);
  place_symbol(maze, cell, is_post(row, column) ? '#' : is_room && symbol == '.' ? '_' : symbol, marks);
}

}  // namespace

GridRows terrain_rows(const Problem& problem) {
  const Size size = problem.size;
  GridRows rows(size.height, std::string(size.width, '.'));
  for (Cell cell = 0; cell < size.cells(); ++cell) {
    if (!problem.takes_wall(cell)) symbol_at(rows, size, cell) = problem.is_rock(cell) ? '#' : '_';
    if (problem.grid == Grid::thin && is_post(size.row(cell), size.column(cell)))
      symbol_at(rows, size, cell) = '+';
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
      problem.kind() == Kind::box && problem.count(Terrain::rock) == 0 && problem.has_plain_walls() ? '#'
                                                                                                    : 'W';
  for (const int sold : layout.sold) {
    for (const Cell cell : problem.kept_towers[sold].cells) symbol_at(rows, problem.size, cell) = '.';
  }
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (layout.walls[cell]) symbol_at(rows, problem.size, cell) = wall;
  }
  // A start on the goal scores 0, and the goal matters more to whoever reads the grid back.
  if (layout.start && !std::ranges::binary_search(problem.goals(), *layout.start)) {
    symbol_at(rows, problem.size, *layout.start) = 'S';
  }
  return rows;
}

GridRows drawn_rows(const Problem& problem, const Layout& layout) {
  GridRows rows = grid_rows(problem, layout);
  std::vector<Tower> towers = towers_of(layout);
  for (int index = 0; index < std::ssize(problem.kept_towers); ++index) {
    if (!std::ranges::binary_search(layout.sold, index)) towers.push_back(problem.kept_towers[index]);
  }
  for (const Tower& tower : towers) {
    if (tower.entry == no_entry || !problem.entries[tower.entry].mark) continue;
    for (const Cell cell : tower.cells)
      symbol_at(rows, problem.size, cell) = *problem.entries[tower.entry].mark;
  }
  return problem.grid == Grid::thin ? thin_drawing(rows) : rows;
}

Maze maze_from_rows(const GridRows& rows, const Rules& rules) {
  if (rows.empty()) throw InputError("the grid has no rows");
  Problem board = empty_box({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
  if (has_posts(rows)) board.grid = Grid::thin;
  return maze_from_rows(rows, rules, std::move(board));
}

Maze maze_from_rows(const GridRows& rows, const Rules& rules, Problem board) {
  const Size size = board.size;
  if (std::ssize(rows) != size.height) throw InputError("the grid must have {}", counted(size.height, "row"));
  Maze maze = {std::move(board)};
  maze.layout = no_walls(maze.problem);
  std::string marks = "SG123456789" + named_marks(rules);
  for (const RuleValue& rule : rules)
    marks += rule.name == "lane" || rule.name == "cost" ? "{}" : "";  // which may be drawn too
  for (int row = 0; row < size.height; ++row) {
    if (std::ssize(rows[row]) != size.width) {
      throw InputError("row {} has {} cells, but row 0 has {}", row, rows[row].size(), size.width);
    }
    for (int column = 0; column < size.width; ++column) {
      maze.problem.grid == Grid::thin ? place_thin_symbol(maze, row, column, rows[row][column], marks)
                                      : place_symbol(maze, size.cell(row, column), rows[row][column], marks);
    }
  }
  apply_rules(maze, rules);
  return maze;
}

}  // namespace longmaze
