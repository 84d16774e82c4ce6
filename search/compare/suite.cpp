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
  require_known_keys(entry, {"name", "size", "map", "walls", "moves", "corner_cutting", "best"});
  if (has_value(entry, "size") == has_value(entry, "map")) throw InputError("give either 'size' or 'map'");
  SuiteProblem result = {.best_known = optional_count_at(entry, "best")};
  if (has_value(entry, "size")) {
    result.name = text_at(entry, "size");
    result.problem = empty_box(parse_size(result.name));
  } else {
    const std::string map = text_at(entry, "map");
    const bool is_code = looks_like_pathery_code(map);
    result.problem = read_document(is_code ? map : (folder / map).string()).maze.problem;
    result.name = is_code ? result.problem.name : std::filesystem::path(map).stem().string();
  }
  if (has_value(entry, "name")) result.name = text_at(entry, "name");

  // The entry's rules are checked as those of a problem file are.
  Json rules = problem_to_json(result.problem);
  for (const auto& [from, to] :
       {std::pair("walls", "wall_budget"), {"moves", "moves"}, {"corner_cutting", "corner_cutting"}}) {
    if (has_value(entry, from)) rules[to] = member(entry, from);
  }
  result.problem = problem_from_json(rules);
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
