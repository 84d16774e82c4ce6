#include "apps/serve/workbench.hpp"

#include <fmt/chrono.h>

#include <algorithm>

#include "apps/cli/run_session.hpp"
#include "apps/serve/draft.hpp"
#include "apps/serve/requests.hpp"
#include "core/export/shared_box.hpp"
#include "core/export/write.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/pictures/scene_json.hpp"
#include "core/support/installed.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

constexpr std::string_view run_prefix = "runs/workbench-";

Folder ready_games() { return Folder(required_folder("configs") / "problems"); }

Json opened_json(Document document, bool is_run = false) {
  loosen_shared_box(document);
  return {{"draft", draft_json(document.maze)}, {"notes", document.notes}, {"is_run", is_run}};
}

/// A reader that is given only bytes opens no other file, such as a Tiled map's tileset.
Document document_in(const Folder& folder, const std::string& name) {
  const std::string bytes = read_file(folder.path_of(name));
  return at_place(name, [&] { return parse_document(bytes); });
}

/// A rule that cannot be read back only spells another, or edits the map as the page's tools do.
Json form_rules() {
  Json rules = Json::array();
  for (const Rule& rule : rule_table()) {
    if (rule.read == nullptr) continue;
    rules.push_back(
        {{"name", rule.name}, {"value", rule.value}, {"help", rule.help}, {"repeats", rule.repeats}});
  }
  return rules;
}

std::string fresh_run_name(const Folder& folder) {
  const std::string stem = fmt::format("{}{:%Y%m%d-%H%M%S}", run_prefix, fmt::localtime(std::time(nullptr)));
  std::string name = stem + ".json";
  for (int copy = 2; std::filesystem::exists(folder.path_of(name)); ++copy)
    name = fmt::format("{}-{}.json", stem, copy);
  return name;
}

}  // namespace

Workbench::Workbench(Folder folder, std::string work_file, Maze maze, int threads)
    : folder_(std::move(folder)),
      work_file_(std::move(work_file)),
      lock_(folder_.path_of(work_file_)),
      saved_(std::move(maze)),
      job_(folder_, threads) {
  require_workbench_size(saved_.problem.size);
}

bool Workbench::follow(const std::string& file) {
  if (!holds_format(folder_.path_of(file), run_format)) return false;
  job_.follow(file);
  return true;
}

void Workbench::follow_last_run() {
  const std::vector<std::string> files = folder_.mazes();
  const auto last =
      std::ranges::find_if(files, [](const std::string& file) { return file.starts_with(run_prefix); });
  try {
    if (last != files.end() && same_puzzle(document_in(folder_, *last).maze.problem, saved_.problem))
      follow(*last);
  } catch (const InputError&) {
    return;  // a damaged run is reported when somebody opens it
  }
}

Json Workbench::setup() {
  std::vector<std::string> games;
  for (const std::filesystem::path file : ready_games().mazes()) games.push_back(file.stem());
  std::ranges::sort(games);
  const std::scoped_lock lock(saving_);
  return {{"palette", palette_json()},
          {"rules", form_rules()},
          {"games", games},
          {"formats", output_endings()},
          {"folder", folder_.root()},
          {"file", work_file_},
          {"is_fresh", !std::filesystem::exists(folder_.path_of(work_file_))},
          {"draft", draft_json(saved_)}};
}

Json Workbench::open(const Json& request) {
  if (has_value(request, "game"))
    return opened_json(document_in(ready_games(), text_at(request, "game") + ".json"));
  if (has_value(request, "size")) {
    const Size size = parse_size(trim(text_at(request, "size")));
    require_workbench_size(size);
    const Problem box = empty_box(size);
    return opened_json({{box, no_walls(box)}});
  }
  const std::string file = text_at(request, "file");
  Document document = document_in(folder_, file);
  require_workbench_size(document.maze.problem.size);
  return opened_json(std::move(document), follow(file));
}

Json Workbench::save(const Json& request) {
  const Maze maze = maze_from_draft(member(request, "draft"));
  const std::scoped_lock lock(saving_);
  if (!has_value(request, "file")) {
    write_file(folder_.path_of(work_file_), json_file_text(maze_to_json(maze)));
    saved_ = maze;
    return {{"file", work_file_}};
  }
  const std::string file(trim(text_at(request, "file")));
  for (const std::filesystem::path& path : exported_paths(file)) {
    if (std::filesystem::exists(folder_.path_of(path)))
      throw InputError("{}: exists already; choose another name", path.string());
  }
  write_maze(maze, folder_.path_of(file));
  return {{"file", file}};
}

void Workbench::start(const std::string& action, const Json& request) {
  const double seconds = at_place("the time", [&] { return parse_seconds(trim(text_at(request, "time"))); });
  if (action == "continue") job_.resume(seconds);
  if (action == "search") job_.search(starting_point(request), seconds, fresh_run_name(folder_));
  if (action == "prove") job_.prove(starting_point(request), seconds);
}

std::string Workbench::answer(const std::string& action, const std::string& body) {
  if (action == "read") return json_line(opened_json(parse_document(body)));
  const Json request = parse_json(body);
  if (!request.is_object()) throw InputError("a request must be a JSON object");
  if (action == "export") return export_request(request);
  if (action == "judge") return json_line(judge_request(request));
  if (action == "values") return json_line(values_request(request));
  if (action == "order") return json_line(order_request(request));
  if (action == "commands") return json_line(commands_request(request, work_file_));
  if (action == "setup") return json_line(setup());
  if (action == "files") return json_line({{"files", folder_.mazes()}});
  if (action == "open") return json_line(open(request));
  if (action == "save") return json_line(save(request));
  if (action == "job") return json_line(job_.status(integer_at(request, "seen")));
  if (action == "stop") {
    job_.stop();
  } else if (action == "search" || action == "prove" || action == "continue") {
    start(action, request);
  } else {
    throw InputError("the workbench knows no action '{}'", action);
  }
  return "{}";
}

}  // namespace longmaze
