#include "search/compare/suite.hpp"

#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/formats/read.hpp"
#include "core/support/quantities.hpp"
#include "search/run/settings.hpp"
#include "search/support/settings_file.hpp"

namespace longmaze {
namespace {

SuiteProblem suite_problem(const Json& entry, const std::filesystem::path& folder) {
  std::vector<std::string> keys = {"name", "size", "map", "corner_cutting", "best"};
  for (const Rule& rule : rule_table()) keys.push_back(rule.key());
  require_known_keys(entry, keys);
  if (has_value(entry, "size") == has_value(entry, "map")) throw InputError("give either 'size' or 'map'");
  Rules rules = rules_from_json(entry);
  SuiteProblem result;
  Maze maze;
  if (has_value(entry, "size")) {
    result.name = text_at(entry, "size");
    maze.problem = empty_box(parse_size(result.name));
    maze.layout = no_walls(maze.problem);
    apply_rules(maze, rules);
  } else {
    const std::string map = text_at(entry, "map");
    const bool is_code = looks_like_pathery_code(map);
    maze = read_document(is_code ? map : (folder / map).string(), {.rules = rules}).maze;
    result.name = is_code ? maze.problem.name : std::filesystem::path(map).stem().string();
  }
  if (has_value(entry, "corner_cutting") && maze.problem.moves != Moves::four)
    apply_rules(maze, {{"corners", flag_at(entry, "corner_cutting") ? "any" : "both"}});
  result.problem = maze.problem;
  if (has_value(entry, "name")) result.name = text_at(entry, "name");
  if (has_value(entry, "best")) result.best_known = number_at(entry, "best");

  require_searchable(result.problem);
  return result;
}

}  // namespace

std::vector<SuiteProblem> read_suite(const std::string& path) {
  const Json json = read_settings_file(path, "longmaze-suite");
  return at_place(path, [&] {
    require_known_keys(json, {"format", "version", "description", "problems"});
    std::vector<SuiteProblem> problems;
    for (const Json& entry : array_at(json, "problems")) {
      problems.push_back(at_place(fmt::format("problem {}", problems.size() + 1), [&] {
        return suite_problem(entry, std::filesystem::path(path).parent_path());
      }));
    }
    if (problems.empty()) throw InputError("'problems' is empty; list at least one");
    return problems;
  });
}

}  // namespace longmaze
