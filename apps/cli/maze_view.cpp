#include "apps/cli/maze_view.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "apps/cli/output.hpp"
#include "core/analysis/layout_report.hpp"
#include "core/formats/grid_text.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// Colours from the 256 that terminals share: light ones for distances, near to far, under black digits.
constexpr std::array distance_colours = {229, 193, 157, 121, 122, 123, 117, 111, 147, 183};
constexpr int wall_colour = 238;
constexpr int rock_colour = 233;
constexpr int idle_colour = 252;
constexpr int mark_colour = 208;

/// The step at which the walker first stands on each cell; on a box, every cell's distance.
std::vector<int> steps_of(const Maze& maze, const Verdict& verdict) {
  std::vector<int> steps(maze.problem.size.cells(), FlowField::unreached);
  if (maze.problem.kind() == Kind::box) {
    const Score unit = maze.problem.unit();
    const FlowField field = flow_from_starts(maze, verdict);
    for (const Cell cell : field.reached()) steps[cell] = static_cast<int>(field.distance(cell) / unit);
    return steps;
  }
  const std::vector<Cell> path = verdict.path();
  for (int step = static_cast<int>(path.size()) - 1; step >= 0; --step) steps[path[step]] = step;
  return steps;
}

std::string coloured_view(const GridRows& rows, const Maze& maze, const std::vector<int>& steps,
                          int cell_width, bool numbered) {
  const Size size = maze.problem.size;
  const int farthest = std::ranges::max(steps);
  std::string text;
  for (Cell cell = 0; cell < size.cells(); ++cell) {
    const char symbol = rows[size.row(cell)][size.column(cell)];
    int colour = idle_colour;
    std::string label;
    if (symbol == '#' || symbol == 'W') {
      colour = maze.problem.is_rock(cell) ? rock_colour : wall_colour;
    } else if (symbol != '.' && symbol != '_') {
      colour = mark_colour;
      label = symbol;
    } else if (steps[cell] != FlowField::unreached) {
      colour = distance_colours[steps[cell] * distance_colours.size() / (farthest + 1)];
      if (numbered) label = std::to_string(steps[cell]);
    }
    text += fmt::format("\x1b[30;48;5;{}m{:>{}}", colour, label, cell_width);
    if (size.column(cell) == size.width - 1) text += "\x1b[0m\n";
  }
  return text;
}

}  // namespace

std::string maze_view(const Maze& maze, const Verdict& verdict) {
  const Grid grid = maze.problem.grid;
  const int room = terminal_columns(stdout) / maze.problem.size.width;
  if (!is_fancy_terminal(stdout) || room == 0 || grid != Grid::square)
    return layout_text(maze, grid == Grid::graph ? verdict.path() : std::vector<Cell>()) + '\n';
  const GridRows rows = drawn_rows(maze.problem, maze.layout);
  const std::vector<int> steps = steps_of(maze, verdict);
  const int digits = static_cast<int>(std::to_string(std::ranges::max(steps)).size());
  const bool numbered = room > digits && maze.problem.kind() != Kind::pathery;
  return coloured_view(rows, maze, steps, numbered ? digits + 1 : std::min(room, 2), numbered);
}

std::string route_view(const Maze& maze, const Verdict& verdict) {
  const bool is_plain =
      is_fancy_terminal(stdout) ? maze.problem.grid != Grid::square : maze.problem.kind() != Kind::box;
  return is_plain ? layout_text(maze, verdict.path()) + '\n' : maze_view(maze, verdict);
}

std::string values_view(const Maze& maze, const CellValues& values) {
  const Size size = maze.problem.size;
  std::vector<std::string> labels;
  std::size_t width = std::to_string(size.width).size();
  for (Cell cell = 0; const char symbol : join(grid_rows(maze.problem, maze.layout), "")) {
    const std::optional<Score> value = values[cell++];
    labels.push_back(value ? (*value > 0 ? "+" : "") + format_score(maze.problem, *value)
                           : std::string(1, symbol == '.' ? 'x' : symbol));
    width = std::max(width, labels.back().size());
  }
  if (maze.problem.grid == Grid::graph) {
    std::string list = "The change in score if one vertex is removed or put back; x blocks, or is illegal:\n";
    for (Cell cell = 0; cell < size.cells(); ++cell)
      list += fmt::format("{:>{}}  {}\n", labels[cell], width, printable(maze.problem.network.names[cell]));
    return list;
  }
  std::string text = "The change in score if one cell is flipped; x blocks, or is illegal:\n    ";
  for (int column = 0; column < size.width; ++column) text += fmt::format(" {:>{}}", column, width);
  for (Cell cell = 0; cell < size.cells(); ++cell) {
    if (size.column(cell) == 0) text += fmt::format("\n{:3}:", size.row(cell));
    text += fmt::format(" {:>{}}", labels[cell], width);
  }
  return text + '\n';
}

}  // namespace longmaze
