#include "search/records/record_book.hpp"

#include <algorithm>

#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/formats/read.hpp"
#include "core/support/files.hpp"
#include "core/support/quantities.hpp"

namespace longmaze {

Json record_to_json(const Record& record) {
  Json json = maze_to_json({empty_box(record.size), record.result.best.layout}, record_format);
  json.update({{"proven", record.result.proven()},
               {"upper_bound", or_null(record.result.upper_bound)},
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
    return std::pair(path.native().size(), path.native());
  });
  return paths;
}

std::filesystem::path RecordBook::file_of(Size size) const { return folder_ / (format_size(size) + ".json"); }

Record RecordBook::read(const std::filesystem::path& file) {
  const std::string text = read_text(file);
  return at_place(file.string(), [&] {
    const Json json = parse_json(text);
    require_format(json, record_format.name, record_format.version);
    const Maze maze = maze_from_json(json);
    const Size size = maze.problem.size;
    if (!same_puzzle(maze.problem, empty_box(size)))
      throw InputError("a record's problem must be an empty box with 4 moves");
    if (file.stem() != format_size(size))
      throw InputError("it holds a {} box, against its name", format_size(size));
    const Record record = {size,
                           {{integer_at(json, "score"), maze.layout}, optional_count_at(json, "upper_bound")},
                           text_at(json, "command")};
    if (record.result.upper_bound < record.result.best.score)
      throw InputError("'upper_bound' is missing or below the score");
    if (flag_at(json, "proven") != record.result.proven())
      throw InputError("'proven' must say whether the score equals 'upper_bound'");
    return record;
  });
}

std::optional<Record> RecordBook::find(Size size) const {
  std::error_code ignored;
  return std::filesystem::exists(file_of(size), ignored) ? std::optional(read(file_of(size))) : std::nullopt;
}

void RecordBook::write(const Record& record) const {
  write_file(file_of(record.size), json_file_text(record_to_json(record)));
}

}  // namespace longmaze
