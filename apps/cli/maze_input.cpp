#include "apps/cli/maze_input.hpp"

#include <algorithm>

#include "apps/cli/output.hpp"
#include "core/formats/legend.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/support/installed.hpp"
#include "core/support/words.hpp"

namespace longmaze {

Options table_options() {
  return {{"lines", "FIRST-LAST", "the lines of the file that are the grid's rows, from 1"},
          {"columns", "FIRST-LAST", "the characters or fields of each line that are its cells, from 1"},
          {"separator", "NAME", "what stands between fields: comma, semicolon, tab, space or none"}};
}

Options reading_options() {
  return combined(
      {{{"legend", "PAIRS", "what other characters mean, such as 'X=rock,o=open'"},
        {"cell-width", "N", "how many characters a cell of a text maze takes, or how many pixels"},
        {"part", "NAME", "the sheet, level or array to read, by its name or its number from 1"}},
       table_options()});
}

Options rule_options() {
  Options options;
  for (const Rule& rule : rule_table())
    options.push_back(
        {rule.name, rule.value, rule.help + (rule.repeats ? "; may be repeated" : ""), rule.repeats});
  return options;
}

Rules rules_from(const Arguments& arguments) {
  Rules rules;
  for (const Rule& rule : rule_table()) {
    for (const std::string& value : arguments.all(rule.name)) rules.push_back({rule.name, value});
  }
  return rules;
}

std::string ready_problems_help() {
  std::vector<std::string> lines;
  std::error_code ignored;
  for (const std::filesystem::path& file :
       std::filesystem::directory_iterator(installed_folder("configs") / "problems", ignored))
    lines.push_back(fmt::format("  {:14}{}\n", file.stem().string(), read_document(file).maze.problem.name));
  std::ranges::sort(lines);
  return "Ready problems, which open by name in place of a file:\n" + join(lines, "");
}

Options solution_options() {
  return {{"solution", "WALLS", "use these walls, written as a Pathery solution: .ROW,COL.ROW,COL.:"}};
}

ReadOptions read_options_from(const Arguments& arguments) {
  ReadOptions options;
  for (const Option& option : reading_options()) {
    if (const std::optional<std::string> value = arguments.text(option.name))
      options.set(option.name, *value);
  }
  options.decimal_mark = chosen<char>(arguments, "decimal", {{"point", '.'}, {"comma", ','}});
  const Legend checked(options.legend,
                       named_marks(rules_from(arguments)));  // here, so that its errors do not blame a file
  return options;
}

void show_notes(const Notes& notes) {
  for (const std::string& line : notes) note("note: " + line);
}

Document read_input(const Arguments& arguments, const std::string& source) {
  ReadOptions options = read_options_from(arguments);
  // A solution's walls must stand before --keep sees them.
  const Rules rules = rules_from(arguments);
  options.rules = rules;
  if (arguments.has("solution")) std::erase(options.rules, RuleValue{"keep", ""});
  Document document = read_document(located_map(source), options);
  show_notes(document.notes);
  Maze& maze = document.maze;
  const auto parse = [&](const std::string& solution) { return parse_solution(maze.problem, solution); };
  if (std::optional<Layout> layout = arguments.parsed("solution", parse)) maze.layout = std::move(*layout);
  if (options.rules != rules) apply_rules(maze, {{"keep", ""}});
  return document;
}

Maze read_maze(const Arguments& arguments, const std::string& source) {
  return read_input(arguments, source).maze;
}

}  // namespace longmaze
