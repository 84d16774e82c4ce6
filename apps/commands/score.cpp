#include "apps/cli/maze_input.hpp"
#include "apps/cli/maze_view.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/result_report.hpp"
#include "apps/commands/commands.hpp"
#include "core/analysis/layout_report.hpp"
#include "core/analysis/values.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

/// Rows of `value(cell)` as JSON text. A tree of nodes would take many times the memory on a large board.
template <class Value>
std::string matrix_text(Size size, Value value) {
  std::string text = "[";
  for (Cell cell = 0; cell < size.cells(); ++cell) {
    text += size.column(cell) > 0 ? "," : cell > 0 ? "],[" : "[";
    text += value(cell);
  }
  return text + "]]";
}

void print_score_json(const Maze& maze, const Verdict& verdict, const CellValues& values) {
  const Size size = maze.problem.size;
  const Json json = route_report(maze, verdict);
  const FlowField field = flow_from_starts(maze, verdict);
  const auto unit = static_cast<double>(maze.problem.unit());
  std::string head = json_line(json);
  head.back() = ',';
  print(head + "\"distances\":");
  print(matrix_text(size, [&](Cell cell) {
    return field.reaches(cell) ? fmt::format("{}", static_cast<double>(field.distance(cell)) / unit) : "null";
  }));
  print(",\"flow\":");
  print(matrix_text(size, [&](Cell cell) {
    const std::optional<Link> direction = field.flow(cell);
    return direction ? fmt::format("\"{}\"", direction->heading) : "null";
  }));
  if (!values.empty()) {
    print(",\"values\":");
    print(matrix_text(size, [&](Cell cell) { return json_line(score_json(maze.problem, values[cell])); }));
  }
  print("}\n");
}

void print_score_text(const Maze& maze, const Verdict& verdict) {
  const bool box = maze.problem.kind() == Kind::box;
  print(route_view(maze, verdict) + '\n');
  for (std::size_t index = 0; !box && index < verdict.legs.size(); ++index) {
    const Leg& leg = verdict.legs[index];
    const std::string length = maze.problem.unit() == 1 ? counted(leg.length, "step")
                                                        : format_score(maze.problem, leg.length) + " steps";
    const std::string exposure =
        !maze.problem.has_fire()
            ? ""
            : fmt::format(", scoring {} under fire", format_score(maze.problem, leg.score));
    print(fmt::format("Leg {}, {}: {}{}\n", index + 1, leg.name, length, exposure));
  }
  print(towers_report(maze, verdict) + lanes_text(maze.problem, verdict));
  if (!verdict.score) {
    print(fmt::format("No score. The layout is {}.\n", verdict.failure));
  } else if (box) {
    const std::vector<Cell>& path = verdict.legs.front().path;
    print(fmt::format("Score {}, from {} to {}\n", format_score(maze.problem, *verdict.score),
                      describe(maze.problem, path.front()), describe(maze.problem, path.back())));
  } else {
    print(fmt::format("Score {} with {}\n", format_score(maze.problem, *verdict.score), towers_text(maze)));
  }
}

int run_score(const Arguments& arguments) {
  Maze maze = read_maze(arguments, arguments.operands.front());
  if (arguments.has("values")) require_studied_size(maze.problem.size);
  maze.layout = with_start(maze.problem, std::move(maze.layout));
  const Verdict verdict = judge(maze);
  const CellValues values = arguments.has("values") ? cell_values(maze) : CellValues();
  arguments.json() ? print_score_json(maze, verdict, values) : print_score_text(maze, verdict);
  if (!arguments.json() && verdict.score && !values.empty()) print('\n' + values_view(maze, values));
  return verdict.score ? exit_done : exit_no;
}

}  // namespace

Command score_command() {
  return {
      .name = "score",
      .summary = "Score a layout, and show its route and distances",
      .usage = "FILE [OPTIONS]",
      .fewest_operands = 1,
      .most_operands = 1,
      .options = combined({{{"values", "", "also show the change in score if each cell alone is flipped"}},
                           rule_options(),
                           solution_options(),
                           reading_options()}),
      .examples = {"longmaze score maze.txt", "longmaze score maze.txt --moves 8 --json",
                   "longmaze score '5.3.2.Tiny...:,s1.13,f1.' --solution '.0,1.1,1.:'"},
      .run = run_score};
}

}  // namespace longmaze
