#include "apps/cli/search_options.hpp"

#include "apps/cli/maze_input.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/support/quantities.hpp"

namespace longmaze {

Option size_option() { return {"size", "WxH", "an empty box, columns x rows (default 20x10)"}; }

Option threads_option() {
  return {"threads", "N",
          "threads to use (default: all that this job may); with the same --workers, any number gives the "
          "same result"};
}

Options limit_options() {
  return {{"time", "DURATION", "stop after 0.5s, 10m, 8h ... (default 10s, unless --evals is given)"},
          {"evals", "N", "stop after so many evaluations, such as 5e6"},
          {"target", "SCORE", "stop at this score"}};
}

Maze problem_from(const Arguments& arguments, const std::optional<std::string>& map) {
  if (map && arguments.has("size"))
    throw InputError("--size: the map '{}' has a size of its own; give one or the other", *map);
  if (map) return read_maze(arguments, *map);
  const Problem problem = empty_box(arguments.parsed("size", parse_size).value_or(Size{20, 10}));
  Maze maze = {problem, no_walls(problem)};
  if (arguments.has("solution"))
    maze.layout =
        *arguments.parsed("solution", [&](const std::string& text) { return parse_solution(problem, text); });
  apply_rules(maze, rules_from(arguments));
  return maze;
}

Limits limits_from(const Arguments& arguments) {
  return {arguments.parsed("time", parse_seconds), arguments.integer("evals", 1, most_evaluations),
          arguments.parsed("target", [](const std::string& text) {
            const std::optional<double> score = to_number(text);
            if (!score || *score < 0)
              throw InputError("'{}' is no score; write a number of 0 or more, such as 125", printable(text));
            return *score;
          })};
}

int threads_from(const Arguments& arguments) {
  return static_cast<int>(arguments.integer("threads", 1, most_workers).value_or(available_threads()));
}

std::string strategy_help(const StrategyKind& kind) {
  std::string text = fmt::format("{}: {}\n", kind.name, kind.summary);
  for (const Parameter& parameter : kind.parameters) {
    constexpr std::size_t column = 26;
    const std::string name = fmt::format("  {}={}", parameter.name, to_text(parameter.fallback));
    const std::string gap = name.size() + 2 > column ? fmt::format("\n{:{}}", "", column) : "";
    text += fmt::format("{:{}}{}\n{:{}}({})\n", name + gap, column, parameter.help, "", column,
                        parameter.domain());
  }
  return text;
}

std::string strategies_help() {
  std::string text = "Strategies, with their parameters and defaults:\n\n";
  for (const StrategyKind& kind : strategy_kinds()) text += strategy_help(kind);
  return text;
}

}  // namespace longmaze
