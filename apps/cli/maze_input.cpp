#include "apps/cli/maze_input.hpp"

#include "core/pathery/code.hpp"
#include "core/support/words.hpp"

namespace longmaze {

Options reading_options() {
  return {{"legend", "PAIRS", "what other characters mean, such as 'X=rock,o=open'"}};
}

Options rule_options() {
  return {{"moves", "4|8", "side steps only (the default), or diagonals too"},
          {"no-corner-cutting", "", "with 8 moves: a diagonal step needs both side cells open"},
          {"walls", "N", "the wall budget"}};
}

Options solution_options() {
  return {{"solution", "WALLS", "use these walls, written as a Pathery solution: .ROW,COL.ROW,COL.:"}};
}

ReadOptions read_options_from(const Arguments& arguments) {
  return {.legend = arguments.text("legend").value_or("")};
}

void apply_rules(const Arguments& arguments, Problem& problem) {
  if (const std::optional<std::string> moves = arguments.text("moves")) {
    if (*moves != "4" && *moves != "8")
      throw InputError("--moves: '{}' is neither 4 nor 8", printable(*moves));
    if (*moves == "4") problem.moves = Moves::four;
    if (*moves == "8" && problem.moves == Moves::four) problem.moves = Moves::eight;
  }
  if (arguments.has("no-corner-cutting")) {
    if (problem.moves == Moves::four)
      throw InputError("--no-corner-cutting is about diagonals; add --moves 8");
    problem.moves = Moves::eight_without_corner_cutting;
  }
  if (problem.pathery && problem.moves != Moves::four) throw InputError("--moves: a Pathery map has 4 moves");
  if (const auto walls = arguments.integer("walls", 0, largest_side * largest_side)) {
    problem.wall_budget = static_cast<int>(*walls);
  }
}

Maze read_maze(const Arguments& arguments, const std::string& source) {
  Maze maze = read_document(source, read_options_from(arguments)).maze;
  apply_rules(arguments, maze.problem);
  const auto parse = [&](const std::string& solution) { return parse_solution(maze.problem, solution); };
  if (std::optional<Layout> layout = arguments.parsed("solution", parse)) maze.layout = std::move(*layout);
  return maze;
}

}  // namespace longmaze
