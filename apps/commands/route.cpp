#include "core/puzzles/route.hpp"

#include <utility>
#include "apps/cli/maze_input.hpp"
#include "apps/cli/output.hpp"
#include "apps/commands/commands.hpp"
#include "core/formats/json.hpp"
#include "core/model/traits.hpp"
#include "core/support/quantities.hpp"

namespace longmaze {
namespace {

std::optional<Cell> cell_option(const Arguments& arguments, const std::string& name, Size size) {
  return arguments.parsed(name, [&](const std::string& text) {
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != 2)
      throw InputError("'{}' is no cell; write ROW,COLUMN from 0, such as 3,5", printable(text));
    const auto coordinate = [](std::string_view what, std::string_view part, int count) {
      return static_cast<int>(at_place(what, [&] { return parse_integer(trim(part), 0, count - 1); }));
    };
    const int row = coordinate("the row", parts[0], size.height);
    return size.cell(row, coordinate("the column", parts[1], size.width));
  });
}

/// Prints a trace in blocks as it comes, so that a long one takes no memory. In JSON it is the first key.
class TracePrinter {
 public:
  explicit TracePrinter(bool json) : json_(json) {}

  void add(std::string_view line) {
    held_ +=
        json_ ? fmt::format("{}\"{}\"", started_ ? "," : "{\"trace\":[", line) : fmt::format("{}\n", line);
    started_ = true;
    if (held_.size() > 1 << 16) print(std::exchange(held_, {}));
  }

  void finish_with(const std::optional<std::string>& letters) const {
    if (json_) {
      const Json result = {{"directions", or_null(letters)},
                           {"steps", letters ? Json(letters->size()) : Json()}};
      print(held_ + (started_ ? "]," : "{") + json_line(result).substr(1) + '\n');
    } else {
      print(held_ + (!letters ? "X" : letters->empty() ? "C" : *letters) + '\n');
    }
  }

 private:
  bool json_;
  bool started_ = false;
  std::string held_;
};

int run_route(const Arguments& arguments) {
  const std::optional<RouteMethod> method = chosen<RouteMethod>(
      arguments, "method", {{"bfs", RouteMethod::breadth_first}, {"dfs", RouteMethod::depth_first}});
  // Its --start and --goal move only the walker, and may lie on any open cell.
  Arguments reading = arguments;
  for (const char* own : {"start", "goal"}) reading.options.erase(own);
  Maze maze = read_maze(reading, arguments.operands.front());
  if (traits_of(maze.problem).has(Trait::board))
    throw InputError("route walks on a square grid with edges; 'score' shows the way on the {}",
                     describe(maze.problem));
  if (maze.problem.moves != Moves::four) note("note: this maze has 8 moves, but route takes only 4");
  RouteRequest request{.method = method.value_or(RouteMethod::breadth_first),
                       .start = cell_option(arguments, "start", maze.problem.size),
                       .goal = cell_option(arguments, "goal", maze.problem.size)};
  TracePrinter printer(arguments.json());
  if (arguments.has("trace")) request.trace = [&](std::string_view line) { printer.add(line); };
  const std::optional<std::string> letters = find_route(std::move(maze), request);
  printer.finish_with(letters);
  return letters ? exit_done : exit_no;
}

}  // namespace

Command route_command() {
  const Options own = {
      {"method", "bfs|dfs", "a shortest way (the default), or the first found by backtracking"},
      {"start", "R,C", "start at this row and column, counted from 0"},
      {"goal", "R,C", "end at this row and column"},
      {"trace", "", "first print the calls and returns of dfs, or the visits of bfs"}};
  return {.name = "route",
          .summary = "Print the way through a maze as compass letters",
          .usage = "FILE [OPTIONS]",
          .fewest_operands = 1,
          .most_operands = 1,
          .options = combined({own, solution_options(), reading_options()}),
          .examples = {"longmaze route maze.txt", "longmaze route maze.txt --method dfs --trace",
                       "longmaze route arena.map --start 11,1 --goal 12,4"},
          .details =
              "Without a goal the way leads to the farthest cell. It prints C if the start is the goal,\n"
              "and X, with exit code 1, if there is no way.\n",
          .run = run_route};
}

}  // namespace longmaze
