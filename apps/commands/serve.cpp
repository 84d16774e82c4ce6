#include "apps/cli/maze_input.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/search_options.hpp"
#include "apps/cli/signals.hpp"
#include "apps/commands/commands.hpp"
#include "apps/serve/server.hpp"
#include "core/export/write.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"

namespace longmaze {
namespace {

constexpr std::string_view work_ending = "workbench.json";

/// The user's own file is never written. The work goes beside it, under a name that the same command finds
/// again.
std::string work_file_for(const Arguments& arguments, const std::filesystem::path& file,
                          const Problem& problem) {
  if (file.string().ends_with(work_ending)) return file.filename();
  if (!file.empty()) return fmt::format("{}.{}", file.filename().string(), work_ending);
  if (const std::optional<std::string> source = arguments.first_operand()) {
    const bool is_ready = located_map(*source) != *source;
    return fmt::format("{}.{}", is_ready ? *source : problem_fingerprint(problem).substr(0, 8), work_ending);
  }
  if (arguments.has("size")) return fmt::format("{}.{}", format_size(problem.size), work_ending);
  return std::string(work_ending);
}

/// Brings saved work up to date with the file and the flags of this command.
void go_on(SavedWork& work, const Arguments& arguments, const std::filesystem::path& file, const Maze& first,
           bool is_run) {
  namespace fs = std::filesystem;
  const fs::path own = work.identity();
  Draft source = draft_of(first);
  // A run's towers come in by way of the job.
  if (is_run) source.towers.clear();
  if (is_run) source.start.reset();
  Draft unknown = source;
  if (work.is_saved() && !file.empty() && !is_run && fs::last_write_time(file) > fs::last_write_time(own)) {
    unknown.width = work.draft().width;
    unknown.map = work.draft().map;
  }
  const bool has_changed = file == own ? work.take_flags(source, rules_from(arguments))
                                       : work.catch_up(source, unknown, rules_from(arguments));
  if (!work.is_saved()) return;
  note(fmt::format(
      "Going on from {}{}. Remove it to start afresh.", own.string(),
      has_changed ? ", with this command's flags and the changes in its map; Open lists what it was" : ""));
}

int run_serve(const Arguments& arguments) {
  const std::optional<int> port = arguments.integer("port", 0, 65535);
  const Maze first = problem_from(arguments, arguments.first_operand());
  std::error_code ignored;
  std::filesystem::path file = arguments.first_operand().value_or("");
  file = std::filesystem::is_regular_file(file, ignored) ? std::filesystem::canonical(file) : "";
  const Folder folder(file.empty() ? "." : file.parent_path());
  const bool is_run = !file.empty() && holds_format(file, run_format);
  SavedWork work(folder, work_file_for(arguments, file, first.problem), first);
  go_on(work, arguments, file, first, is_run);
  Workbench workbench(folder, work, threads_from(arguments));
  is_run ? workbench.follow(file.filename()) : workbench.follow_last_run();
  serve(workbench, port, [&](const std::string& url) {
    arguments.json() ? print_json({{"url", url}}) : print(fmt::format("The workbench is at {}\n", url));
    std::fflush(stdout);
    note(fmt::format("Work is saved in {}. Ctrl-C stops the server.", work.identity()));
  });
  return exit_signal + stop_signal();
}

}  // namespace

Command serve_command() {
  const Options own = {
      {"port", "N", fmt::format("the port; 0 for any (default: {} if it is free)", usual_port)},
      size_option(),
      threads_option()};
  return {.name = "serve",
          .summary = "Open a workbench in the browser, to build, search and study mazes",
          .usage = "[FILE] [OPTIONS]",
          .most_operands = 1,
          .options = combined({own, rule_options(), solution_options(), reading_options()}),
          .examples = {"longmaze serve gem-td", "longmaze serve map.txt --walls 20 --port 0",
                       "longmaze serve runs/long.json"},
          .details = ready_problems_help(),
          .run = run_serve};
}

}  // namespace longmaze
