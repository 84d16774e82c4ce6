#include "apps/serve/work.hpp"

#include <utility>

#include "apps/serve/catch_up.hpp"
#include "apps/serve/drafted_maze.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/formats/read.hpp"
#include "search/run/seal.hpp"

namespace longmaze {
namespace {

constexpr const char* work_key = "workbench";

std::string digest_of(const Json& json) { return digest(json_line(json)); }

std::optional<Maze> maze_if_any(const Draft& draft) {
  try {
    return maze_of(draft);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// The seal tells whether somebody has edited the maze, which then counts in the draft's place.
std::string work_text(Json maze, Json own) {
  own["seal"] = digest_of(maze);
  maze[work_key] = std::move(own);
  return json_file_text(maze);
}

/// The workbench's part of a file, or null.
Json own_part(std::string_view bytes) {
  if (!bytes.starts_with('{') || bytes.find(fmt::format("\"{}\":", work_key)) == std::string_view::npos)
    return {};
  Json maze = parse_json(bytes);
  if (!has_value(maze, work_key)) return {};
  Json own = std::move(maze[work_key]);
  maze.erase(work_key);
  if (text_at(own, "seal") != digest_of(maze)) own.erase("draft");
  return own;
}

std::optional<Draft> draft_at(const Json& own, const char* key) {
  return has_value(own, key) ? std::optional(draft_from_json(member(own, key))) : std::nullopt;
}

}  // namespace

std::optional<Draft> stored_draft(std::string_view bytes) { return draft_at(own_part(bytes), "draft"); }

SavedWork::SavedWork(const Folder& folder, std::string file, const Maze& first)
    : folder_(folder), file_(std::move(file)), lock_(folder_.path_of(file_)), maze_(first) {
  const std::filesystem::path path = folder_.path_of(file_);
  is_saved_ = std::filesystem::exists(path);
  if (is_saved_) maze_ = read_document(path).maze;
  draft_ = draft_of(maze_);
  at_place(file_, [&] {
    const Json own = is_saved_ ? own_part(read_file(path)) : Json();
    draft_ = draft_at(own, "draft").value_or(draft_);
    source_ = draft_at(own, "source");
    is_adopted_ = watches_ = has_value(own, "draft") && has_value(own, "watches") && flag_at(own, "watches");
  });
  revision_ = digest_of(draft_json(draft_));
}

bool SavedWork::catch_up(const Draft& source, const Draft& unknown, const Rules& flags) {
  const Draft draft = caught_up(draft_, source_.value_or(unknown), source, flags);
  const bool is_news = std::exchange(source_, source) != source;
  if (!is_saved_) return false;
  const bool has_changed = turn_into(draft);
  if (is_news && !has_changed) save(draft_, watches_);
  return has_changed;
}

bool SavedWork::take_flags(const Draft& flagged, const Rules& flags) {
  return turn_into(caught_up(draft_, draft_of(maze_), flagged, flags));
}

bool SavedWork::turn_into(const Draft& draft) {
  if (draft == draft_) return false;
  shelve(draft_);
  save(draft, false);
  return true;
}

bool SavedWork::goes_back_to(const std::string& revision) const {
  return revision == revision_ || passed_.contains(revision);
}

bool SavedWork::edit(const Draft& draft, const std::string& base) {
  if (draft != draft_ && !goes_back_to(base)) {
    shelve(draft);
    return false;
  }
  if (draft != draft_ && base != revision_) shelve(draft_);
  save(draft, false);
  passed_.clear();
  return true;
}

void SavedWork::watch() {
  save(draft_, true);
  is_adopted_ = false;
}

void SavedWork::adopt(const Draft& draft) {
  if (draft == draft_) return;
  if (!is_adopted_ && !draft_.towers.empty()) shelve(draft_);
  passed_.insert(revision_);
  save(draft, true);
  is_adopted_ = true;
}

void SavedWork::shelve(const Draft& draft) const {
  const Json json = draft_json(draft);
  const std::filesystem::path path = folder_.path_of(
      fmt::format("{}/{}-{}.json", shelf_folder, format_size(draft.size()), digest_of(json).substr(0, 8)));
  require_writable(path);
  const std::optional<Maze> maze = maze_if_any(draft);
  write_file(path, work_text(maze ? maze_to_json(*maze) : Json::object(), {{"draft", json}}));
}

void SavedWork::save(const Draft& draft, bool watches) {
  Maze maze = maze_if_any(draft).value_or(maze_);
  const Json json = draft_json(draft);
  write_file(folder_.path_of(file_),
             work_text(maze_to_json(maze), {{"draft", json},
                                            {"source", source_ ? draft_json(*source_) : Json()},
                                            {"watches", watches}}));
  maze_ = std::move(maze);
  draft_ = draft;
  revision_ = digest_of(json);
  watches_ = watches;
  is_saved_ = true;
}

}  // namespace longmaze
