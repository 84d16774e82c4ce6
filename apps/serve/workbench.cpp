#include "apps/serve/workbench.hpp"

#include <fmt/chrono.h>

#include <algorithm>

#include "apps/cli/maze_input.hpp"
#include "apps/serve/drafted_maze.hpp"
#include "apps/serve/exports.hpp"
#include "apps/serve/opening.hpp"
#include "apps/serve/regrid.hpp"
#include "apps/serve/studies.hpp"
#include "core/export/write.hpp"
#include "core/formats/json.hpp"
#include "core/formats/read.hpp"
#include "core/model/towers.hpp"
#include "core/pictures/scene_json.hpp"
#include "core/support/installed.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

constexpr std::string_view run_prefix = "runs/workbench-";

Json fields_json(const Options& options) {
  Json fields = Json::array();
  for (const auto& [name, value, help, repeats] : options)
    fields.push_back({{"name", name}, {"value", value}, {"help", help}, {"repeats", repeats}});
  return fields;
}

/// A rule that cannot be read back only edits the map, as the page's tools do.
Options form_rules() {
  Options options;
  for (const Rule& rule : rule_table()) {
    if (rule.read != nullptr) options.push_back({rule.name, rule.value, rule.help, rule.repeats});
  }
  return options;
}

std::string fresh_run_name(const Folder& folder) {
  const std::string stem = fmt::format("{}{:%Y%m%d-%H%M%S}", run_prefix, fmt::localtime(std::time(nullptr)));
  std::string name = stem + ".json";
  for (int copy = 2; std::filesystem::exists(folder.path_of(name)); ++copy)
    name = fmt::format("{}-{}.json", stem, copy);
  return name;
}

/// page/workbench/job.js gives the keys.
Json job_json(const JobStatus& status) {
  const JobReport& report = status.report;
  Json trace = Json::array();
  for (const Improvement& point : report.trace) trace.push_back({point.seconds, point.score});
  return {{"running", status.is_running},
          {"live", status.is_live},
          {"file", status.run_file},
          {"score", or_null(report.score)},
          {"upper_bound", or_null(report.upper_bound)},
          {"seconds", report.seconds},
          {"trace", trace},
          {"progress", report.progress},
          {"error", status.error}};
}

}  // namespace

void Workbench::follow(const std::string& file) {
  job_.follow(file);
  if (!work_.is_saved()) work_.watch();
  take_over(job_.status());
}

void Workbench::follow_last_run() {
  const std::vector<std::string> files = folder_.mazes({"runs"});
  const auto last =
      std::ranges::find_if(files, [](const std::string& file) { return file.starts_with(run_prefix); });
  if (last == files.end()) return;
  try {
    const Maze best = read_document(folder_.path_of(*last)).maze;
    if (fit_of(&best.problem) == Fit::none) return;
    job_.follow(*last);
    // The work may have come from a later proof.
    const JobStatus status = job_.status();
    if (judge(best).score <= judge(maze_of(work_.draft())).score) taken_serial_ = status.serial;
    take_over(status);
  } catch (const InputError&) {
    return;  // a damaged run is reported when somebody opens it
  }
}

Workbench::Fit Workbench::fit_of(const Problem* problem) const {
  try {
    if (problem == nullptr) return Fit::none;
    if (same_puzzle(*problem, maze_of(work_.draft()).problem)) return Fit::whole;
    return same_puzzle(*problem, with_own_towers_kept(work_.draft()).problem) ? Fit::beside_own_towers
                                                                              : Fit::none;
  } catch (const InputError&) {
    return Fit::none;
  }
}

void Workbench::take_over(const JobStatus& status) {
  if (fitted_problem_ != status.report.problem || fitted_revision_ != work_.revision())
    fit_ = fit_of(status.report.problem.get());
  if (work_.watches() && fit_ != Fit::none && status.report.best && status.serial > taken_serial_) {
    work_.adopt(
        with_layout_of(work_.draft(), *status.report.best, keeps_own_ || fit_ == Fit::beside_own_towers));
    taken_serial_ = status.serial;
  }
  fitted_problem_ = status.report.problem;
  fitted_revision_ = work_.revision();
}

Json Workbench::setup() {
  const std::scoped_lock lock(working_);
  return {{"palette", palette_json()},
          {"rules", fields_json(form_rules())},
          {"reading", fields_json(reading_options())},
          {"games", ready_game_names()},
          {"formats", std::span(output_endings()).first(static_cast<int>(OutputFormat::graphml))},
          {"work", work_.identity()},
          {"file", work_.file()},
          {"revision", work_.revision()},
          {"draft", draft_json(work_.draft())}};
}

/// Takes a tab's edit, if it has one, and tells it all that it does not know.
Json Workbench::sync(const Json& request) {
  const JobStatus status = job_.status();
  const std::scoped_lock lock(working_);
  std::string known = text_at(request, "revision");
  bool is_refused = false;
  if (has_value(request, "draft")) {
    const Draft draft = draft_from_json(member(request, "draft"));
    for (const Json& replaced : array_at(request, "replaced")) work_.shelve(draft_from_json(replaced));
    is_refused = !work_.edit(draft, known);
    known = is_refused ? "" : work_.revision();
  }
  take_over(status);
  Json json = {{"revision", work_.revision()},
               {"refused", is_refused},
               {"saved", work_.is_saved()},
               {"watches", work_.watches()},
               {"job", job_json(status)}};
  json["job"]["fit"] = std::array{"none", "whole", "own"}[static_cast<int>(fit_)];
  if (known != work_.revision()) json["draft"] = draft_json(work_.draft());
  return json;
}

Json Workbench::save_copy(const Json& request) {
  const Maze maze = maze_of(draft_from_json(member(request, "draft")));
  const std::string file(trim(text_at(request, "file")));
  const std::scoped_lock lock(working_);
  for (const std::filesystem::path& path : exported_paths(file)) {
    if (std::filesystem::exists(folder_.path_of(path)))
      throw InputError("{}: exists already; choose another name", path.string());
  }
  return {{"file", file}, {"dropped", write_maze(maze, folder_.path_of(file)).dropped}};
}

void Workbench::start(const std::string& action, const Json& request) {
  const std::scoped_lock one_at_a_time(starting_);
  const JobStatus last = job_.status();
  std::unique_lock lock(working_);
  take_over(last);
  if (!work_.goes_back_to(text_at(request, "revision")))
    throw InputError("another tab has just changed the maze; look at it, and try again");
  if (action == "continue" && fit_ == Fit::none) throw InputError("no search of this maze can be continued");
  const Draft draft = work_.draft();
  lock.unlock();

  const auto seconds = [&] {
    return at_place("the time", [&] { return parse_seconds(trim(text_at(request, "time"))); });
  };
  const auto first = [&] {
    const std::string from = text_at(request, "from");
    Maze maze = starting_point(draft, from);
    if (from == "keep" && most_towers(maze.problem) <= 0)
      throw InputError(
          "your towers leave nothing to build; say how many to add, or raise the gold or the counts");
    return maze;
  };
  if (action == "continue") job_.resume(seconds());
  if (action == "search") job_.search(first(), seconds(), fresh_run_name(folder_));
  if (action == "prove") job_.prove(first(), seconds());
  if (action == "watch" && has_value(request, "file")) job_.follow(text_at(request, "file"));

  const JobStatus status = job_.status();
  lock.lock();
  if (action == "search" || action == "prove") keeps_own_ = text_at(request, "from") == "keep";
  if (has_value(request, "file")) keeps_own_ = false;
  if (draft != work_.draft() && !work_.watches()) return;  // an edit has come in between
  work_.watch();
  taken_serial_ = status.serial - 1;
}

std::string Workbench::answer(const std::string& action, const Json& request, std::string_view bytes) {
  if (action == "setup") return json_line(setup());
  if (action == "judge") return json_line(judged_json(draft_from_json(member(request, "draft"))));
  if (action == "regrid")
    return json_line({{"draft", draft_json(regridded(draft_from_json(member(request, "draft"))))}});
  if (action == "export") return export_request(request);
  if (text_at(request, "work") != work_.identity())
    throw OtherWork("this address now serves {}", work_.identity());
  if (action == "sync") return json_line(sync(request));
  if (action == "commands") return json_line(commands_request(request, work_.file()));
  if (action == "files") return json_line(listing_json(folder_));
  if (action == "open") return json_line(opened_json(folder_, request, bytes));
  if (action == "copy") return json_line(save_copy(request));
  if (action == "stop") {
    job_.stop();
  } else if (action == "search" || action == "prove" || action == "continue" || action == "watch") {
    start(action, request);
  } else {
    throw InputError("the workbench knows no action '{}'", action);
  }
  return "{}";
}

void Workbench::close() {
  const std::scoped_lock one_at_a_time(starting_);
  job_.stop();
  const std::scoped_lock lock(working_);
  take_over(job_.status());
}

}  // namespace longmaze
