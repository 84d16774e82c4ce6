// A shortest route is an induced path whatever the budget and the floor, so each bound counts such a path's
// cells.
#include "search/sweep/bounds.hpp"

#include <algorithm>
#include <numeric>

#include "core/model/graph.hpp"
#include "core/model/traits.hpp"
#include "core/score/reference.hpp"
#include "search/sweep/blocks.hpp"

namespace longmaze {
namespace {

/// Cuts the board into 2x2 squares, each of which holds at most so many cells of the path.
int by_squares(const Problem& problem, int most_in_square) {
  const Size squares = {(problem.size.width + 1) / 2, (problem.size.height + 1) / 2};
  std::vector<int> open(squares.cells());
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    open[squares.cell(problem.size.row(cell) / 2, problem.size.column(cell) / 2)] += !problem.is_rock(cell);
  }
  int cells = 0;
  for (const int count : open) cells += std::min(count, most_in_square);
  return cells;
}

/// With 4 moves a room's cells have no neighbours but its own and rocks.
int by_edges(const Problem& problem, const Cells& room) {
  int edge_ends = 0;
  for (const Cell cell : room)
    for_each_neighbour(problem.size, cell, Moves::four,
                       [&](Cell next) { edge_ends += !problem.is_rock(next); });

  return most_path_cells(static_cast<int>(room.size()), edge_ends / 2);
}

/// On any board. Each edge of the room is one of the path's, or touches a wall, and the fewest walls do that
/// if they have the highest degrees.
int by_degrees(const NodeLists<Node>& graph, const Cells& room) {
  std::vector<int> degrees;
  for (const Cell cell : room) degrees.push_back(static_cast<int>(graph[cell].size()));
  std::ranges::sort(degrees);
  for (int edges = std::reduce(degrees.begin(), degrees.end()) / 2; edges >= std::ssize(degrees);
       degrees.pop_back())
    edges -= degrees.back();
  return static_cast<int>(degrees.size());
}

Score most_steps_on_any_board(const Problem& problem) {
  const NodeLists<Node> graph = corridor_graph(problem);
  const bool is_induced =
      problem.grid != Grid::thin && (problem.moves == Moves::four || problem.moves == Moves::eight);
  int cells = 0;
  for (const Cells& room : rooms_of(problem))
    cells = std::max(cells, is_induced ? by_degrees(graph, room) : static_cast<int>(room.size()));
  return cells - 1;
}

}  // namespace

std::vector<Cells> rooms_of(const Problem& problem) {
  FlowField field(problem, no_walls(problem));
  const Cells& anchors = problem.starts().empty() ? problem.goals() : problem.starts();
  CellFlags seen(problem.size.cells());
  std::vector<Cells> rooms;
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (seen[cell] || !field.is_open(cell) ||
        (!anchors.empty() && !std::ranges::binary_search(anchors, cell)))
      continue;
    field.flood({cell});
    for (const Cell reached : field.reached()) seen[reached] = 1;
    rooms.push_back(field.reached());
  }
  return rooms;
}

std::optional<Score> counting_bound(const Problem& problem) {
  const bool has_one_layout = problem.wall_budget == 0 || problem.count(Terrain::open) == 0;
  if (has_one_layout && problem.sales == 0 && !problem.border_entrance)
    return judge(problem, no_walls(problem)).score;
  constexpr Traits one_path = {Trait::route,  Trait::free_start, Trait::several_starts, Trait::several_goals,
                               Trait::floor,  Trait::budget,     Trait::diagonals,      Trait::corner_cutting,
                               Trait::towers, Trait::entrance};
  if (!traits_of(problem).within(one_path.with({Trait::board, Trait::thin_walls}))) return std::nullopt;
  if (traits_of(problem).has(Trait::board)) return most_steps_on_any_board(problem);
  const Size size = problem.size;
  if (problem.border_entrance && std::min(size.width, size.height) > 2) {
    // After the first step, the path stays off the edge.
    Problem inside = empty_box({size.width - 2, size.height - 2});
    inside.moves = problem.moves;
    for (Cell cell = 0; cell < inside.size.cells(); ++cell) {
      if (problem.is_rock(size.cell(inside.size.row(cell) + 1, inside.size.column(cell) + 1)))
        inside.terrain[cell] = Terrain::rock;
    }
    return counting_bound(inside).value_or(-1) + 1;
  }
  int cells = 0;
  for (const Cells& room : rooms_of(problem)) {
    const int area = static_cast<int>(room.size());
    cells = std::max(cells, problem.moves == Moves::eight ? area : std::min(area, by_edges(problem, room)));
  }
  cells = std::min(cells, by_squares(problem, problem.moves == Moves::eight ? 2 : 3));

  // A diagonal that needs a side cell only shortens a route that 4 moves can walk too.
  if (problem.moves != Moves::eight) {
    if (problem.starts().size() == 1)
      cells = std::min(cells, steps_by_blocks(problem, problem.starts().front()) + 1);
  }
  return cells - 1;
}

}  // namespace longmaze
