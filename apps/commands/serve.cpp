#include "apps/cli/maze_input.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/search_options.hpp"
#include "apps/cli/signals.hpp"
#include "apps/commands/commands.hpp"
#include "apps/serve/server.hpp"
#include "core/export/shared_box.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"

namespace longmaze {
namespace {

constexpr std::string_view work_ending = "workbench.json";

Maze first_maze(const Arguments& arguments) {
  if (!arguments.first_operand()) return problem_from(arguments, std::nullopt);
  if (arguments.has("size"))
    throw InputError("--size: the file has a size of its own; give one or the other");
  Document document = read_input(arguments, arguments.operands.front());
  loosen_shared_box(document);
  return document.maze;
}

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

int run_serve(const Arguments& arguments) {
  const std::optional<int> port = arguments.integer("port", 0, 65535);
  Maze maze = first_maze(arguments);
  std::error_code ignored;
  std::filesystem::path file = arguments.first_operand().value_or("");
  file = std::filesystem::is_regular_file(file, ignored) ? std::filesystem::canonical(file) : "";
  const Folder folder(file.empty() ? "." : file.parent_path());
  const std::string work_file = work_file_for(arguments, file, maze.problem);
  if (const std::filesystem::path work = folder.path_of(work_file);
      work != file && std::filesystem::exists(work)) {
    maze = read_document(work).maze;
    note(fmt::format("Going on from {}, with its own rules. Remove it to start afresh.", work.string()));
  }
  Workbench workbench(folder, work_file, maze, threads_from(arguments));
  if (file.empty() || !workbench.follow(file.filename())) workbench.follow_last_run();
  serve(workbench, port, [&](const std::string& url) {
    arguments.json() ? print_json({{"url", url}}) : print(fmt::format("The workbench is at {}\n", url));
    std::fflush(stdout);
    note(fmt::format("Work is saved in {}. Ctrl-C stops the server.", folder.path_of(work_file).string()));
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
