#include "apps/serve/exports.hpp"

#include <algorithm>

#include "apps/serve/drafted_maze.hpp"
#include "apps/serve/studies.hpp"
#include "core/export/write.hpp"
#include "core/formats/json.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/pictures/scene.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

std::string requested_file(const Json& request) {
  const std::string ending = text_at(request, "format");
  if (std::ranges::count(output_endings(), ending) == 0) throw InputError("'format' names no format");
  return "maze" + ending;
}

std::string export_command_line(const Json& request, const std::string& file) {
  const std::string out = requested_file(request);
  const std::string study = text_at(request, "study");
  std::string command = fmt::format("longmaze export {} --out {}", file, out);
  if (!is_picture(output_format(out))) return command;
  if (study == "order") {
    return fmt::format("longmaze order {} --per-round {} --out {}", file,
                       shell_word(text_at(request, "per_round")), out);
  }
  if (!flag_at(request, "numbers")) command += " --no-numbers";
  if (!flag_at(request, "route")) command += " --no-route";
  if (flag_at(request, "arrows")) command += " --arrows";
  return study == "values" ? command + " --values" : command;
}

std::string search_command_line(const Json& request, const std::string& file, const Draft& draft) {
  const std::string from = text_at(request, "from");
  Rules rules = rules_of(starting_point(draft, from).problem);
  // The file already says which towers are kept, and the flag would add the others.
  if (from != "keep") std::erase(rules, RuleValue{"keep", ""});
  std::vector<std::string> words = {"longmaze search", file, rule_words(rules)};
  if (from == "scratch" || (from == "keep" && std::ranges::any_of(draft.towers, &DraftTower::is_found))) {
    Layout own = {CellFlags(draft.map.size())};
    for (const DraftTower& tower : draft.towers) {
      for (const Cell cell : tower.cells)
        own.walls[cell] = from == "keep" && !tower.is_found && !tower.is_kept;
    }
    words.push_back("--solution " + format_solution(draft.size(), own));
  }
  words.push_back("--time " + shell_word(std::string(trim(text_at(request, "time")))));
  std::erase(words, "");
  return join(words, " ");
}

}  // namespace

std::string export_request(const Json& request) {
  const Maze maze = maze_of(draft_from_json(member(request, "draft")));
  const std::string file = requested_file(request);
  WriteOptions options;
  if (has_value(request, "rounds")) {
    options.picture.rounds = rounds_from_json(maze, array_at(request, "rounds"));
  } else {
    options.picture = {.arrows = flag_at(request, "arrows"),
                       .numbers = flag_at(request, "numbers"),
                       .route = flag_at(request, "route")};
    if (has_value(request, "values"))
      options.picture.values = values_from_json(maze.problem, array_at(request, "values"));
  }
  std::vector<std::string> files = exported_bytes(maze, file, options);
  return std::move(files[integer_at(request, "part", 0, std::ssize(files) - 1)]);
}

Json commands_request(const Json& request, const std::string& work_file) {
  const Draft draft = draft_from_json(member(request, "draft"));
  const Maze maze = maze_of(draft);
  const std::string file = shell_word(work_file.starts_with('-') ? "./" + work_file : work_file);
  const std::vector<std::filesystem::path> paths = exported_paths(requested_file(request));
  const OutputFormat format = output_format(paths.front());
  return {{"files", std::vector<std::string>(paths.begin(), paths.end())},
          {"is_picture", is_picture(format)},
          {"dropped", dropped_by(format, maze)},
          {"solution", maze.problem.pathery ? whole_solution(maze) : ""},
          {"export", export_command_line(request, file)},
          {"search", search_command_line(request, file, draft)}};
}

Maze starting_point(const Draft& draft, const std::string& from) {
  if (from == "keep") return with_own_towers_kept(draft);
  if (from != "scratch" && from != "improve") throw InputError("'from' must be improve, keep or scratch");
  Maze maze = maze_of(draft);
  if (from == "scratch") maze.layout = no_walls(maze.problem);
  return maze;
}

}  // namespace longmaze
