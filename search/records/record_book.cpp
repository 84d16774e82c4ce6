#include "search/records/record_book.hpp"

#include <algorithm>

#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/formats/read.hpp"
#include "core/model/prices.hpp"
#include "core/model/traits.hpp"
#include "core/support/files.hpp"

namespace longmaze {

std::optional<Problem> bare_box(const Problem& problem) {
  if (problem.grid != Grid::square && problem.grid != Grid::hex) return std::nullopt;
  Rules rules = rules_of(problem);
  std::erase_if(rules, [](const RuleValue& rule) { return rule.name != "grid" && rule.name != "wrap"; });
  Maze maze = {empty_box(problem.size), no_walls(problem)};
  apply_rules(maze, rules);
  return maze.problem;
}

std::optional<std::string> box_name(const Problem& problem) {
  if (const std::optional<Problem> box = bare_box(problem); !box || !same_puzzle(*box, problem))
    return std::nullopt;
  std::string name = format_size(problem.size);
  for (const RuleValue& rule : rules_of(problem)) name += (rule.name == "wrap" ? "-wrap-" : "-") + rule.value;
  return name;
}

bool is_bare_graph(const Problem& problem) {
  return problem.grid == Grid::graph && traits_of(problem).within({Trait::board, Trait::free_start});
}

Json record_to_json(const Record& record) {
  Json json = maze_to_json({record.problem, record.result.best.layout}, record_format);
  json.update({{"proven", record.result.proven()},
               {"upper_bound", score_json(record.problem, record.result.upper_bound)},
               {"command", record.command}});
  return json;
}

std::vector<std::filesystem::path> RecordBook::files() const {
  std::error_code error;
  std::vector<std::filesystem::path> paths;
  for (const std::filesystem::path& path : std::filesystem::directory_iterator(folder_, error)) {
    if (path.extension() == ".json") paths.push_back(path);
  }
  if (error) throw InputError("{}: cannot be read: {}", folder_.string(), error.message());
  std::ranges::sort(paths, {}, [](const std::filesystem::path& path) {
    const std::string name = path.stem().string();
    const bool is_box = name.find_first_not_of("0123456789x") == std::string::npos;
    return std::pair(is_box ? name.size() : SIZE_MAX, name);
  });
  return paths;
}

std::optional<std::string> RecordBook::ready_name(const Problem& problem) const {
  std::error_code ignored;
  for (const std::filesystem::path& path : std::filesystem::directory_iterator(problems_, ignored)) {
    if (path.extension() == ".json" && same_puzzle(read_document(path).maze.problem, problem))
      return path.stem().string();
  }
  return std::nullopt;
}

Record RecordBook::read(const std::filesystem::path& file) const {
  const std::string text = read_text(file);
  return at_place(file.string(), [&] {
    const Json json = parse_json(text);
    require_format(json, record_format.name, record_format.version);
    const auto [problem, layout] = maze_from_json(json);
    std::optional<std::string> name = is_bare_graph(problem) ? file.stem().string() : box_name(problem);
    if (!name) name = ready_name(problem);
    if (!name)
      throw InputError(
          "a record's problem must be an empty box, which may be hex or wrapped, a bare graph, or a ready "
          "problem as it is");
    if (file.stem() != *name) throw InputError("it holds the problem {}, against its name", *name);
    const Result result = {{from_steps(problem, number_at(json, "score")), layout},
                           stated_bound(problem, json)};
    if (name == format_size(problem.size) && !result.upper_bound)
      throw InputError("'upper_bound' is missing");
    if (flag_at(json, "proven") != result.proven())
      throw InputError("'proven' must say whether the score equals 'upper_bound'");
    return Record{*name, problem, result, text_at(json, "command")};
  });
}

std::optional<Record> RecordBook::find_named(const std::string& name) const {
  std::error_code ignored;
  return std::filesystem::exists(file_of(name), ignored) ? std::optional(read(file_of(name))) : std::nullopt;
}

std::optional<Record> RecordBook::find_box(const Problem& problem) const {
  const std::optional<std::string> name = box_name(problem);
  const std::optional<Record> record = name ? find_named(*name) : std::nullopt;
  return record || name != format_size(problem.size)
             ? record
             : find_named(format_size({problem.size.height, problem.size.width}));
}

void RecordBook::write(const Record& record) const {
  write_file(file_of(record.name), json_file_text(record_to_json(record)));
}

std::optional<Score> stated_bound(const Problem& problem, const Json& file) {
  const std::optional<Score> bound = optional_score_at(problem, file, "upper_bound");
  const std::optional<Score> score = optional_score_at(problem, file, "score");
  if (bound && score > bound)
    throw InputError("its score of {} is above its 'upper_bound' of {}", format_score(problem, *score),
                     format_score(problem, *bound));
  return bound;
}

}  // namespace longmaze
