#include "core/puzzles/route.hpp"

#include <algorithm>

#include "core/model/traits.hpp"
#include "core/score/reference.hpp"
#include "core/support/error.hpp"

namespace longmaze {
namespace {

/// Indentation stops growing at some depth, or a long corridor's trace would grow with its square.
std::string trace_line(Size size, std::size_t depth, std::string_view event, Cell cell,
                       std::string_view detail) {
  constexpr std::size_t deepest_indent = 20;
  return fmt::format("{:{}}{}{} ({},{}){}{}", "", 2 * std::min(depth, deepest_indent),
                     depth > deepest_indent ? fmt::format("[{}] ", depth) : "", event, size.row(cell),
                     size.column(cell), detail.empty() ? "" : " ", detail);
}

char step_letter(Size size, Cell from, Cell to) {
  if (size.row(from) != size.row(to)) return to < from ? 'N' : 'S';
  return to < from ? 'W' : 'E';
}

/// The recursive solver of the textbooks, with its call stack in a vector.
class Backtracker {
 public:
  Backtracker(const Maze& maze, const Cells& goals, const RouteTrace& trace)
      : size_(maze.problem.size),
        unvisited_(open_cells(maze.problem, maze.layout)),
        goals_(goals),
        trace_(trace) {}

  /// The cells of the first way found, or none.
  std::vector<Cell> solve(Cell start) {
    if (unvisited_[start]) call(start, "");
    while (!way_.empty() && !std::ranges::binary_search(goals_, way_.back())) {
      if (tried_.back() == order.size()) {
        report(way_.size() - 1, "return", "dead end");
        way_.pop_back();
        tried_.pop_back();
        continue;
      }
      const Direction& direction = order[tried_.back()++];
      const int row = size_.row(way_.back()) + direction.rows;
      const int column = size_.column(way_.back()) + direction.columns;
      if (size_.contains(row, column) && unvisited_[size_.cell(row, column)])
        call(size_.cell(row, column), direction.name);
    }
    for (std::size_t depth = way_.size(); depth-- > 0;) report(depth, "return", "found");
    return way_;
  }

 private:
  static constexpr std::array<Direction, 4> order = {compass[0], compass[2], compass[1], compass[3]};

  void call(Cell cell, std::string_view step) {
    unvisited_[cell] = 0;
    way_.push_back(cell);
    tried_.push_back(0);
    report(way_.size() - 1, "call", step);
  }

  void report(std::size_t depth, std::string_view event, std::string_view detail) const {
    if (trace_) trace_(trace_line(size_, depth, event, way_[depth], detail));
  }

  Size size_;
  CellFlags unvisited_;
  const Cells& goals_;
  const RouteTrace& trace_;
  std::vector<Cell> way_;
  std::vector<std::uint8_t> tried_;  // for each cell of the way, how many directions
};

std::vector<Cell> first_way(const Maze& maze, const Cells& starts, const Cells& goals,
                            const RouteTrace& trace) {
  Backtracker solver(maze, goals, trace);
  for (const Cell start : starts) {
    if (std::vector<Cell> way = solver.solve(start); !way.empty()) return way;
  }
  return {};
}

std::vector<Cell> shortest_way(const Maze& maze, const Cells& starts, const Cells& goals,
                               const RouteTrace& trace) {
  FlowField field(maze.problem, maze.layout);
  if (trace) {
    field.flood(starts);
    for (const Cell cell : field.reached()) {
      const bool found = std::ranges::binary_search(goals, cell);
      trace(trace_line(maze.problem.size, field.distance(cell), "visit", cell, found ? "found" : ""));
      if (found) break;
    }
  }
  field.flood_towards(goals);
  const std::optional<Cell> start = field.nearest(starts);
  return start ? field.way_back(*start) : std::vector<Cell>();
}

void refuse_special_tiles(const Problem& problem) {
  if (traits_of(problem).has_any({Trait::board, Trait::any_order}))
    throw InputError(
        "route knows only square cells and stops in their order; 'longmaze score' draws this map's route");
  if (problem.tiles != Tiles() || problem.lanes.size() > 1 || !problem.lanes.front().rocks.empty() ||
      problem.lanes.front().name == "red") {
    throw InputError(
        "route follows no teleports, ice or second walker; 'longmaze score' draws this map's route");
  }
}

void place_end(const Maze& maze, std::string_view name, std::optional<Cell> wanted, Cells& cells) {
  if (!wanted) return;
  if (maze.problem.is_rock(*wanted) || maze.layout.walls[*wanted]) {
    throw InputError("the {} at {} is solid; choose an open cell", name,
                     describe(maze.problem.size, *wanted));
  }
  cells = {*wanted};
}

}  // namespace

std::optional<std::string> find_route(Maze maze, const RouteRequest& request) {
  Problem& problem = maze.problem;
  refuse_special_tiles(problem);
  problem.moves = Moves::four;
  problem.diagonal_cost = 1;
  Lane& lane = problem.lanes.front();
  place_end(maze, "start", request.start, lane.starts);
  if (request.goal && lane.stops.empty()) lane.stops.emplace_back();
  if (request.goal) place_end(maze, "goal", request.goal, lane.stops.back().cells);
  if (lane.starts.empty()) {
    const std::optional<Cell> start = with_start(problem, maze.layout).start;
    if (!start) return std::nullopt;
    lane.starts = {*start};
  }
  if (lane.stops.empty()) {
    FlowField field(problem, maze.layout);
    field.flood(lane.starts);
    if (field.reached().empty()) return std::nullopt;
    lane.stops = {{.cells = {field.farthest()}}};
  }

  const auto solve = request.method == RouteMethod::depth_first ? first_way : shortest_way;
  Cells here = lane.starts;

  std::string letters;
  for (const Stop& stop : lane.stops) {
    const std::vector<Cell> way = solve(maze, here, stop.cells, request.trace);
    if (way.empty()) return std::nullopt;
    for (std::size_t at = 1; at < way.size(); ++at)
      letters += step_letter(problem.size, way[at - 1], way[at]);
    here = {way.back()};
  }
  return letters;
}

}  // namespace longmaze
