#include "apps/serve/opening.hpp"

#include <algorithm>
#include <chrono>
#include <cstdlib>

#include "apps/cli/maze_input.hpp"
#include "apps/serve/work.hpp"
#include "core/export/write.hpp"
#include "core/formats/json.hpp"
#include "core/formats/legend.hpp"
#include "core/formats/read.hpp"
#include "core/pictures/picture.hpp"
#include "core/support/installed.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

Folder ready_games() { return Folder(required_folder("configs") / "problems"); }

Json shelved_json(const Folder& folder, const std::string& file) {
  const std::filesystem::path path = folder.path_of(file);
  const auto written = std::chrono::file_clock::to_sys(std::filesystem::last_write_time(path));
  Json json = {{"file", file},
               {"time", std::chrono::floor<std::chrono::milliseconds>(written).time_since_epoch().count()}};
  try {
    if (const std::optional<Draft> draft = stored_draft(read_file(path))) {
      json["words"] = fmt::format("{}, {}", draft->name.empty() ? format_size(draft->size()) : draft->name,
                                  counted(std::ssize(draft->towers), "tower"));
    }
  } catch (const InputError&) {
    return json;  // a damaged file is reported when somebody opens it
  }
  return json;
}

/// A private folder for the files that were dropped together with a map.
class Scratch {
 public:
  Scratch() : path_(std::filesystem::temp_directory_path() / "longmaze-XXXXXX") {
    if (::mkdtemp(path_.data()) == nullptr) throw ResourceError("{}: cannot be made", path_);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  Folder folder() const { return Folder(path_); }

 private:
  std::string path_;
};

/// The request's `reading` holds the values of flags, as a command would get them.
ReadOptions requested_options(const Json& request) {
  Arguments arguments;
  const Json reading = has_value(request, "reading") ? member(request, "reading") : Json::object();
  for (const auto& flag : reading.items()) {
    if (std::vector<std::string> values = texts_at(reading, flag.key()); !values.empty())
      arguments.options[flag.key()] = std::move(values);
  }
  ReadOptions options = read_options_from(arguments);
  options.rules = rules_from(arguments);
  return options;
}

/// `place` is where the files lie that a map names, such as its tileset. They must be inside the folder.
Json read_json(const Folder& folder, const Json& request, std::string_view bytes,
               const std::filesystem::path& place) {
  if (const std::optional<Draft> draft = stored_draft(bytes))
    return {{"draft", draft_json(*draft)}, {"notes", Json::array()}};
  Document document;
  try {
    ReadOptions options = requested_options(request);
    options.folder = place;
    options.vet = [&](const std::filesystem::path& path) { folder.path_of(path); };
    document = parse_document(bytes, options);
  } catch (const LegendQuestion& question) {
    Json keys = Json::array();
    for (const auto& [key, role] : question.keys) keys.push_back(Json::array({key, role}));
    return {{"doubt", question.what()}, {"keys", keys}};
  } catch (const InputError& error) {
    return {{"doubt", error.what()}, {"keys", Json::array()}};
  }
  Json json = {{"draft", draft_json(draft_of(document.maze))}, {"notes", document.notes}};
  if (has_value(request, "reading")) {
    const Size size = document.maze.problem.size;
    const int side = std::clamp(500 / std::max(size.width, size.height), 1, 28);
    json["preview"] = maze_svg(document.maze, {.cell_size = side, .numbers = false, .caption = false});
  }
  return json;
}

/// The bytes are those of the `linked` files, and then the map's.
Json read_with_linked_files(const Json& request, std::string_view bytes) {
  const Scratch scratch;
  const Folder folder = scratch.folder();
  for (const Json& file : array_at(request, "linked")) {
    const auto size = static_cast<std::size_t>(integer_at(file, "size", 0, std::ssize(bytes)));
    write_file(folder.path_of(text_at(file, "name")), bytes.substr(0, size));
    bytes.remove_prefix(size);
  }
  return read_json(folder, request, bytes, folder.root());
}

}  // namespace

std::vector<std::string> ready_game_names() {
  std::vector<std::string> games;
  for (const std::filesystem::path file : ready_games().mazes()) games.push_back(file.stem());
  std::ranges::sort(games);
  return games;
}

Json listing_json(const Folder& folder) {
  constexpr std::size_t most_described = 30;
  Json replaced = Json::array();
  for (const std::string& file : folder.mazes({shelf_folder}))
    replaced.push_back(replaced.size() < most_described ? shelved_json(folder, file) : Json{{"file", file}});
  return {{"files", folder.mazes(folder.listed_folders())}, {"replaced", replaced}};
}

Json opened_json(const Folder& folder, const Json& request, std::string_view bytes) {
  if (has_value(request, "game"))
    return read_json(folder, Json::object(),
                     read_file(ready_games().path_of(text_at(request, "game") + ".json")), folder.root());
  if (has_value(request, "size")) {
    const Size size = parse_size(trim(text_at(request, "size")));
    require_workbench_size(size);
    const Problem box = empty_box(size);
    return {{"draft", draft_json(draft_of({box, no_walls(box)}))}, {"notes", Json::array()}};
  }
  if (has_value(request, "linked")) return read_with_linked_files(request, bytes);
  if (!has_value(request, "file")) return read_json(folder, request, bytes, folder.root());
  const std::string file = text_at(request, "file");
  const std::filesystem::path path = folder.path_of(file);
  const std::string content = read_file(path);
  Json json = at_place(file, [&] { return read_json(folder, request, content, path.parent_path()); });
  json["is_run"] = holds_format(path, run_format);
  return json;
}

}  // namespace longmaze
