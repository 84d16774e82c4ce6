#include "core/formats/map_edits.hpp"

#include <algorithm>
#include <utility>

#include "core/formats/tower_text.hpp"
#include "core/model/tower_split.hpp"
#include "core/model/towers.hpp"
#include "core/support/error.hpp"

namespace longmaze {
namespace {

/// Takes a cell out of every mark, and with a mark's last cell its cost.
void unmark(Problem& problem, Cell cell) {
  for (auto& [mark, cells] : problem.marks) {
    const auto found = std::ranges::lower_bound(cells, cell);
    if (found != cells.end() && *found == cell) cells.erase(found);
    if (cells.empty()) problem.ground_costs.erase(mark);
  }
}

/// Each cell becomes a room, with a line that takes a wall between any two that are no rock.
void put_lines_between_cells(Maze& maze) {
  Problem& problem = maze.problem;
  if (maze.layout.wall_count() > 0 || !problem.kept.empty())
    throw InputError("thin walls stand between cells, but this map has a W on one; draw it as +--+");
  const Size rooms = problem.size;
  if (2 * std::max(rooms.width, rooms.height) >= largest_side)
    throw InputError("a thin-walled board has at most {} cells a side", largest_side / 2 - 1);
  const Size size = {2 * rooms.width + 1, 2 * rooms.height + 1};
  const auto room_of = [&](Cell cell) {
    return size.cell(2 * rooms.row(cell) + 1, 2 * rooms.column(cell) + 1);
  };
  std::vector terrain(size.cells(), Terrain::rock);
  for (Cell cell = 0; cell < rooms.cells(); ++cell) {
    if (problem.is_rock(cell)) continue;
    terrain[room_of(cell)] = Terrain::floor;
    for_each_neighbour(rooms, cell, Moves::four, [&](Cell next) {
      if (!problem.is_rock(next)) terrain[(room_of(cell) + room_of(next)) / 2] = Terrain::open;
    });
  }
  for (auto& [mark, cells] : problem.marks) std::ranges::transform(cells, cells.begin(), room_of);
  for (Gun& gun : problem.guns) gun.cell = room_of(gun.cell);
  problem.size = size;
  problem.terrain = std::move(terrain);
  const std::optional<Cell> start = maze.layout.start;
  maze.layout = no_walls(problem);
  if (start) maze.layout.start = room_of(*start);
}

/// Opens the first lines of a thin-walled board, between its first and last rooms, unless the drawing has
/// done so.
void open_seam(Problem& problem, Offset across) {
  const Size size = problem.size;
  const Cell last = size.cell(across.rows * (size.height - 2), across.columns * (size.width - 2));
  Cells lines;
  for (int along = 1; along < (across.rows == 0 ? size.height : size.width); along += 2) {
    const Cell line = size.cell(across.columns * along, across.rows * along);
    if (!problem.is_rock(line) || std::ranges::binary_search(problem.kept, line)) return;
    if (!problem.is_rock(line + size.cell(across.rows, across.columns)) && !problem.is_rock(line + last))
      lines.push_back(line);
  }
  for (const Cell line : lines) problem.terrain[line] = Terrain::open;
}

}  // namespace

void change_grid(Maze& maze, Grid grid) {
  Problem& problem = maze.problem;
  if (grid == problem.grid) return;
  if (grid == Grid::graph) throw InputError("a graph is read from a file of edges, as A B on each line");
  if (problem.grid == Grid::graph || problem.grid == Grid::thin)
    throw InputError("this is a {}, which has no other grid",
                     problem.grid == Grid::thin ? "thin-walled board" : "graph");
  if (grid == Grid::thin) put_lines_between_cells(maze);
  problem.grid = grid;
  join_edges(problem, problem.wrap);
  for (TowerKind& kind : problem.entries) kind.shapes = shapes_named(kind.name, *make_board(problem));
}

void join_edges(Problem& problem, Wrap wrap) {
  problem.wrap = wrap;
  if (problem.grid != Grid::thin) return;
  if (wrap.x) open_seam(problem, {0, 1});
  if (wrap.y) open_seam(problem, {1, 0});
}

void close_outer_lines(Maze& maze) {
  Problem& problem = maze.problem;
  const Size size = problem.size;
  for (Cell cell = 0; problem.grid == Grid::thin && cell < size.cells(); ++cell) {
    if (!size.is_on_edge(cell) || (problem.wrap.y && size.row(cell) == 0) ||
        (problem.wrap.x && size.column(cell) == 0))
      continue;
    problem.terrain[cell] = Terrain::rock;
    maze.layout.walls[cell] = 0;
  }
}

void build_marked_towers(Maze& maze) {
  Problem& problem = maze.problem;
  for (int entry = 0; entry < std::ssize(problem.entries); ++entry) {
    const std::optional<char> mark = problem.entries[entry].mark;
    if (!mark || problem.marked(*mark).empty()) continue;
    const auto names_it = [&](const Lane& lane) { return lane.name.find(*mark) != std::string::npos; };
    if (problem.ground_costs.contains(*mark) || std::ranges::any_of(problem.lanes, names_it)) continue;
    Problem alone = problem;
    alone.entries = {problem.entries[entry]};
    alone.entries.front().count.reset();
    Layout drawn = no_walls(problem);
    for (const Cell cell : problem.marked(*mark)) {
      drawn.walls[cell] = 1;
      problem.terrain[cell] = Terrain::open;
    }
    problem.marks.erase(*mark);
    split_into_towers(alone, drawn);
    if (const std::string fault = broken_tower_rule(alone, drawn); !fault.empty())
      throw InputError("among the cells drawn as '{}', {}", *mark, fault);
    for (const Tower& tower : towers_of(drawn)) maze.layout.build({tower.cells, entry});
  }
}

void change_entries(Maze& maze, std::vector<TowerKind> entries) {
  Problem& problem = maze.problem;
  CellFlags drawn(problem.size.cells());
  if (problem.has_plain_walls()) std::swap(drawn, maze.layout.walls);
  const std::vector<TowerKind> before = std::exchange(problem.entries, std::move(entries));
  // A kept tower stays of its entry while there is one just like it, or one of its shape in the same place.
  for (Tower& tower : problem.kept_towers) {
    if (tower.entry == no_entry) continue;
    const auto same = std::ranges::find(problem.entries, before[tower.entry]);
    const bool fits = tower.entry < std::ssize(problem.entries) &&
                      problem.entries[tower.entry].shapes == before[tower.entry].shapes;
    tower.entry = same != problem.entries.end() ? static_cast<int>(same - problem.entries.begin())
                  : fits                        ? tower.entry
                                                : no_entry;
  }
  split_into_towers(problem, maze.layout);
  build_marked_towers(maze);
  build_drawn_walls(problem, drawn, maze.layout);
}

void keep_towers(Maze& maze) {
  auto& [problem, layout] = maze;
  std::vector<Tower> towers;
  for (int index = 0; const Tower& tower : kept_towers_of(problem)) {
    if (!std::ranges::binary_search(layout.sold, index++)) towers.push_back(tower);
  }
  for (const int sold : layout.sold) {
    for (const Cell cell : problem.kept_towers[sold].cells) problem.terrain[cell] = Terrain::open;
  }
  const TowerCatalogue catalogue(problem);
  for (const Tower& tower : towers_of(layout)) {
    if (!std::ranges::all_of(tower.cells, [&](Cell cell) { return problem.takes_wall(cell); })) continue;
    towers.push_back({tower.cells, catalogue.site_of(tower) ? tower.entry : no_entry});
    layout.demolish(tower);
  }
  std::ranges::sort(towers);
  layout.sold.clear();
  problem.kept.clear();
  for (const Tower& tower : towers)
    problem.kept.insert(problem.kept.end(), tower.cells.begin(), tower.cells.end());
  std::ranges::sort(problem.kept);
  for (const Cell cell : problem.kept) {
    problem.terrain[cell] = Terrain::rock;
    unmark(problem, cell);
  }
  // Which plain walls form a tower is left to the entries that may yet be given.
  if (!problem.has_plain_walls() || !problem.kept_towers.empty()) problem.kept_towers = std::move(towers);
}

void move_mark(Maze& maze, char mark, Cell cell) {
  Problem& problem = maze.problem;
  if (problem.is_rock(cell) || maze.layout.walls[cell])
    throw InputError("{} is solid; choose an open cell", describe(problem, cell));
  for (const auto& [other, cells] : problem.marks) {
    if (other != mark && !problem.ground_costs.contains(other) && std::ranges::binary_search(cells, cell))
      throw InputError("{} holds '{}' already; choose another cell", describe(problem, cell), other);
  }
  for (const Cell old : problem.marked(mark))
    problem.terrain[old] = problem.grid == Grid::thin ? Terrain::floor : Terrain::open;
  unmark(problem, cell);
  problem.marks[mark] = {cell};
  problem.terrain[cell] = Terrain::floor;
  if (mark == 'S') maze.layout.start.reset();
}

}  // namespace longmaze
