
#include "apps/cli/maze_input.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/progress_line.hpp"
#include "apps/cli/result_report.hpp"
#include "apps/cli/search_options.hpp"
#include "apps/cli/signals.hpp"
#include "apps/commands/commands.hpp"
#include "core/formats/json.hpp"
#include "core/support/installed.hpp"
#include "core/support/quantities.hpp"
#include "search/report/data_files.hpp"
#include "search/report/report.hpp"
#include "search/report/wording.hpp"
#include "search/support/settings_file.hpp"
#include "search/support/stopwatch.hpp"

namespace longmaze {
namespace {

std::vector<Contender> contenders_from(const Arguments& arguments) {
  std::vector<Contender> contenders;
  contenders.reserve(arguments.operands.size());
  for (const std::string& file : arguments.operands) contenders.push_back(load_contender(file));
  for (const std::string& values : arguments.all("vary"))
    contenders = at_place("--vary", [&] { return varied(contenders, values); });
  return contenders;
}

std::vector<SuiteProblem> problems_from(const Arguments& arguments) {
  const std::optional<std::string> map = arguments.text("map");
  if (!arguments.has("suite")) {
    const Problem problem = problem_from(arguments, map).problem;
    const std::string name = problem.pathery ? problem.name
                             : map           ? std::filesystem::path(*map).stem().string()
                                             : format_size(problem.size);
    return {{name, problem}};
  }
  if (map || arguments.has("size"))
    throw InputError("--suite lists its own problems; leave out --size and --map");
  std::vector<SuiteProblem> problems =
      read_suite(locate_settings_file(*arguments.text("suite"), installed_folder("configs") / "suites"));
  for (SuiteProblem& entry : problems) {
    Maze maze = {entry.problem, no_walls(entry.problem)};
    at_place(entry.name, [&] { apply_rules(maze, rules_from(arguments)); });
    if (maze.problem != entry.problem) entry = {entry.name, maze.problem};
  }
  return problems;
}

ComparisonPlan plan_from(const Arguments& arguments) {
  return {.contenders = contenders_from(arguments),
          .problems = problems_from(arguments),
          .limits = limits_from(arguments).or_default(),
          .seeds = static_cast<int>(arguments.integer("seeds", 1, most_compared_runs).value_or(10)),
          .first_seed = arguments.integer("seed", 0, INT64_MAX / 2).value_or(1),
          .workers = static_cast<int>(arguments.integer("workers", 1, most_workers).value_or(1)),
          .takes_readings = arguments.has("readings")};
}

void complete_with_progress(Comparison& comparison, int threads) {
  const int before = comparison.finished();
  const int total = comparison.plan().runs();
  if (before > 0) note(fmt::format("Keeping {} of {} runs from before.", before, total));
  const Stopwatch watch;
  ProgressLine line;
  comparison.complete(threads, signal_token(), [&] {
    if (!line.due()) return;
    const int done = comparison.finished();
    line.show(static_cast<double>(done) / total,
              fmt::format("{} of {} runs  {} left", done, total,
                          format_seconds(watch.seconds() * (total - done) / (done - before))));
  });
}

int run_compare(const Arguments& arguments) {
  const int threads = threads_from(arguments);
  ComparisonPlan plan = checked_plan(plan_from(arguments));
  if (arguments.text("out").value_or("-") == "-")
    throw InputError("--out is missing; name a folder for the runs and the report");
  const std::filesystem::path folder = *arguments.text("out");
  Comparison comparison(std::move(plan), folder);
  catch_stop_signals();
  complete_with_progress(comparison, threads);
  if (comparison.finished() < comparison.plan().runs()) {
    return report_stopped(
        arguments, fmt::format("Stopped after {} of {} runs; the same command completes the comparison.",
                               comparison.finished(), comparison.plan().runs()));
  }
  const Summary summary(comparison);
  write_report(summary, folder);
  arguments.json()
      ? print_json(summary_to_json(summary))
      : print(fmt::format("{}\nReport: {}\nThe config that ranks first: {}\n", summary_text(summary),
                          (folder / "report.html").string(), (folder / winner_file).string()));
  return exit_done;
}

}  // namespace

Command compare_command() {
  return {
      .name = "compare",
      .summary = "Run configs side by side, and say which is better",
      .usage = "CONFIG... [--size WxH | --map FILE | --suite FILE] [OPTIONS] --out DIR",
      .fewest_operands = 1,
      .most_operands = most_contenders,
      .options =
          combined({{size_option(),
                     {"map", "FILE", "a map, or a Pathery code"},
                     {"suite", "FILE", "a list of problems, or the name of a ready one"}},
                    rule_options(),
                    limit_options(),
                    {{"vary", "KEY=A,B,C", "try each config with each value; may be repeated", true},
                     {"seeds", "N", "runs of each config on each problem (default 10); may be raised later"},
                     {"seed", "N", "the first seed (default 1)"},
                     {"workers", "N", "search chains in each run (default 1)"},
                     threads_option(),
                     {"readings", "", "add temperature, current score and acceptance rate to the traces"},
                     {"out", "DIR", "the folder for the runs and the report"}},
                    reading_options()}),
      .examples = {"longmaze compare anneal climb --time 0.5s --out report",
                   "longmaze compare anneal --vary hot=0.5,1,2 --suite small-boxes --evals 1e6 --out heat"},
      .details =
          "A CONFIG is a file, or the name of a ready one. The limits hold for each run.\n"
          "A file may name an outside program: {\"command\": [\"python3\", \"mine.py\"]}. That gets the "
          "problem's\n"
          "file, a seed and the seconds, and prints the rows of its layout.\n",
      .run = run_compare};
}

}  // namespace longmaze
