#include "apps/cli/search_options.hpp"

#include <climits>

#include "apps/cli/installed.hpp"
#include "apps/cli/maze_input.hpp"
#include "core/support/quantities.hpp"
#include "search/support/settings_file.hpp"

namespace longmaze {

Option size_option() { return {"size", "WxH", "an empty box, columns x rows (default 20x10)"}; }

Option threads_option() {
  return {"threads", "N", "threads to use (default: all cores); never changes a result"};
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
  Problem problem = empty_box(arguments.parsed("size", parse_size).value_or(Size{20, 10}));
  apply_rules(arguments, problem);
  return {problem, no_walls(problem)};
}

Limits limits_from(const Arguments& arguments) {
  return {arguments.parsed("time", parse_seconds), arguments.integer("evals", 1, most_evaluations),
          arguments.integer("target", 0, INT_MAX)};
}

int threads_from(const Arguments& arguments) {
  return static_cast<int>(arguments.integer("threads", 1, most_workers).value_or(available_threads()));
}

Config load_config(const std::string& name) {
  return Config::load(locate_settings_file(name, installed_folder("configs")));
}

std::string strategy_help(const StrategyKind& kind) {
  std::string text = fmt::format("{}: {}\n", kind.name, kind.summary);
  for (const Parameter& parameter : kind.parameters) {
    text += fmt::format("  {:24}{}\n{:26}({})\n",
                        fmt::format("{}={}", parameter.name, to_text(parameter.fallback)), parameter.help, "",
                        parameter.domain());
  }
  return text;
}

std::string strategies_help() {
  std::string text = "Strategies, with their parameters and defaults:\n\n";
  for (const StrategyKind& kind : strategy_kinds()) text += strategy_help(kind);
  return text;
}

std::string shell_word(const std::string& word) {
  constexpr const char* plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:";
  if (!word.empty() && word.find_first_not_of(plain) == std::string::npos) return word;
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return quoted + "'";
}

}  // namespace longmaze
