#include "apps/cli/maze_input.hpp"

#include <climits>

#include "apps/cli/output.hpp"
#include "core/formats/legend.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// "3-12", or "3" alone.
TextRange parse_text_range(const std::string& text) {
  const std::vector<std::string_view> ends = split(text, '-');
  if (ends.size() > 2) throw InputError("'{}' is no range; write FIRST-LAST, such as 3-12", printable(text));
  const int first = static_cast<int>(parse_integer(ends.front(), 1, INT_MAX / 2));
  return {first, static_cast<int>(parse_integer(ends.back(), first, first + 5 * largest_side))};
}

}  // namespace

Options table_options() {
  return {{"lines", "FIRST-LAST", "the lines of the file that are the grid's rows, from 1"},
          {"columns", "FIRST-LAST", "the characters or fields of each line that are its cells, from 1"},
          {"separator", "NAME", "what stands between fields: comma, semicolon, tab, space or none"}};
}

Options reading_options() {
  return combined({{{"legend", "PAIRS", "what other characters mean, such as 'X=rock,o=open'"},
                    {"cell-width", "N", "how many characters a cell of a text maze takes"}},
                   table_options()});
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
  ReadOptions options{.legend = arguments.text("legend").value_or(""),
                      .lines = arguments.parsed("lines", parse_text_range),
                      .columns = arguments.parsed("columns", parse_text_range),
                      .cell_width = arguments.integer("cell-width", 1, 4)};
  options.separator = chosen<Separator>(arguments, "separator",
                                        {{"comma", Separator::comma},
                                         {"semicolon", Separator::semicolon},
                                         {"tab", Separator::tab},
                                         {"space", Separator::space},
                                         {"none", Separator::none}});
  options.decimal_mark = chosen<char>(arguments, "decimal", {{"point", '.'}, {"comma", ','}});
  const Legend checked(options.legend);  // here, so that its errors do not blame a file
  return options;
}

void show_notes(const Notes& notes) {
  for (const std::string& line : notes) note("note: " + line);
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

Document read_input(const Arguments& arguments, const std::string& source) {
  Document document = read_document(source, read_options_from(arguments));
  show_notes(document.notes);
  Maze& maze = document.maze;
  apply_rules(arguments, maze.problem);
  const auto parse = [&](const std::string& solution) { return parse_solution(maze.problem, solution); };
  if (std::optional<Layout> layout = arguments.parsed("solution", parse)) maze.layout = std::move(*layout);
  return document;
}

Maze read_maze(const Arguments& arguments, const std::string& source) {
  return read_input(arguments, source).maze;
}

}  // namespace longmaze
