#include "apps/serve/opening.hpp"

#include <algorithm>
#include <chrono>

#include "apps/serve/studies.hpp"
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

/// `place` is where the files lie that a map names, such as its tileset.
Json read_json(const Folder& folder, const Json& request, std::string_view bytes,
               const std::filesystem::path& place) {
  if (const std::optional<Draft> draft = stored_draft(bytes))
    return {{"draft", draft_json(*draft)}, {"notes", Json::array()}};
  ReadOptions options = {.legend = has_value(request, "legend") ? text_at(request, "legend") : "",
                         .folder = place,
                         .rules = rules_from_json(request)};
  options.vet = [&](const std::filesystem::path& path) { folder.path_of(path); };
  try {
    const Document document = parse_document(bytes, options);
    Json json = {{"draft", draft_json(draft_of(document.maze))}, {"notes", document.notes}};
    if (!options.legend.empty()) {
      const Size size = document.maze.problem.size;
      const int side = std::clamp(500 / std::max(size.width, size.height), 1, 28);
      json["preview"] = maze_svg(document.maze, {.cell_size = side, .numbers = false, .caption = false});
    }
    return json;
  } catch (const LegendQuestion& question) {
    return {{"question", question.keys}};
  }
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
  return {{"files", folder.mazes({"", "runs"})}, {"replaced", replaced}};
}

Json opened_json(const Folder& folder, const Json& request, std::string_view bytes) {
  if (has_value(request, "game"))
    return read_json(folder, {}, read_file(ready_games().path_of(text_at(request, "game") + ".json")),
                     folder.root());
  if (has_value(request, "size")) {
    const Size size = parse_size(trim(text_at(request, "size")));
    require_workbench_size(size);
    const Problem box = empty_box(size);
    return {{"draft", draft_json(draft_of({box, no_walls(box)}))}, {"notes", Json::array()}};
  }
  if (!has_value(request, "file")) return read_json(folder, request, bytes, folder.root());
  const std::string file = text_at(request, "file");
  const std::filesystem::path path = folder.path_of(file);
  const std::string content = read_file(path);
  Json json = at_place(file, [&] { return read_json(folder, request, content, path.parent_path()); });
  json["is_run"] = holds_format(path, run_format);
  return json;
}

}  // namespace longmaze
