#include "search/curve/curve.hpp"

#include <fmt/chrono.h>
#include <unistd.h>

#include "apps/cli/maze_input.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/progress_line.hpp"
#include "apps/cli/run_session.hpp"
#include "apps/cli/score_plot.hpp"
#include "apps/cli/search_options.hpp"
#include "apps/cli/signals.hpp"
#include "apps/commands/commands.hpp"
#include "core/export/write.hpp"
#include "core/formats/json.hpp"
#include "core/score/reference.hpp"

namespace longmaze {
namespace {

using Curve = std::vector<CurvePoint>;

std::optional<Score> score_at(const CurvePoint& point) {
  return point.result.best.score == blocked ? std::nullopt : std::optional(point.result.best.score);
}

std::string steps_or_blank(const Problem& problem, std::optional<Score> score) {
  return score ? format_score(problem, *score) : "";
}

std::string maze_file_at(const CurvePoint& point) { return fmt::format("walls-{}.json", point.budget); }

std::string curve_table(const Problem& problem, const Curve& curve) {
  std::string text = fmt::format("{:>6} {:>9} {:>8}  Bound\n", "Budget", "Score", "Gain");
  std::optional<Score> last;
  for (const CurvePoint& point : curve) {
    const std::optional<Score> score = score_at(point);
    const std::optional<Score> bound = point.result.upper_bound;
    text +=
        fmt::format("{:6} {:>9} {:>8}  {}\n", point.budget, score ? format_score(problem, *score) : "none",
                    score && last ? "+" + format_score(problem, *score - *last) : "",
                    point.result.proven() ? "proven"
                    : bound               ? format_score(problem, *bound)
                                          : "none");
    last = score;
  }
  return text;
}

std::string curve_csv(const Problem& problem, const Curve& curve) {
  std::string text = "walls,score,proven,upper_bound\n";
  for (const CurvePoint& point : curve) {
    text += fmt::format("{},{},{},{}\n", point.budget, steps_or_blank(problem, score_at(point)),
                        point.result.proven(), steps_or_blank(problem, point.result.upper_bound));
  }
  return text;
}

std::string curve_plot(Problem problem, const Curve& curve) {
  ScoreSeries found = {"best found"};
  ScoreSeries proven = {"proven (dots)", {}, true};
  for (const CurvePoint& point : curve) {
    if (!score_at(point)) continue;
    found.points.push_back({1.0 * point.budget, in_steps(problem, point.result.best.score)});
    if (point.result.proven()) proven.points.push_back(found.points.back());
  }
  problem.wall_budget.reset();
  return score_plot(describe(problem), {"budget", curve.front().budget - 0.5, curve.back().budget + 0.5},
                    {found, proven});
}

Json curve_json(const Problem& problem, const Curve& curve, const std::filesystem::path& folder) {
  Json budgets = Json::array();
  for (const CurvePoint& point : curve) {
    budgets.push_back({{"walls", point.budget},
                       {"score", score_json(problem, score_at(point))},
                       {"proven", point.result.proven()},
                       {"upper_bound", score_json(problem, point.result.upper_bound)},
                       {"file", score_at(point) ? Json((folder / maze_file_at(point)).string()) : Json()}});
  }
  return {{"budgets", budgets}, {"out", folder.string()}};
}

void write_curve(Problem problem, const Curve& curve, const std::filesystem::path& folder) {
  for (const CurvePoint& point : curve) {
    problem.wall_budget = point.budget;
    if (score_at(point)) write_maze({problem, point.result.best.layout}, folder / maze_file_at(point));
  }
  write_file(folder / "curve.svg", curve_plot(problem, curve));
  write_file(folder / "curve.csv", curve_csv(problem, curve));
}

CurvePlan curve_plan_from(Arguments arguments) {
  if (!arguments.has("walls")) throw InputError("--walls is missing; name the budgets, such as --walls 1-40");
  CurvePlan plan;
  plan.budgets = arguments.parsed("walls", parse_budgets).value_or(std::vector<int>());
  plan.limits = limits_from(arguments).or_default();
  plan.threads = threads_from(arguments);
  plan.stop = &signal_token();
  arguments.options["walls"] = {std::to_string(plan.budgets.back())};
  const Maze maze = problem_from(arguments, arguments.first_operand());
  require_searchable(maze.problem);
  plan.settings = {
      .problem = maze.problem,
      .config = arguments.has("config") ? load_config(arguments.all("config").front()) : Config(),
      .seed = arguments.integer("seed", 0, INT64_MAX).value_or(draw_seed()),
      .workers = static_cast<int>(arguments.integer("workers", 1, most_workers).value_or(plan.threads))};
  if (maze.layout.wall_count() > 0) plan.settings.first = with_start(maze.problem, maze.layout);
  return plan;
}

int run_curve(const Arguments& arguments) {
  CurvePlan plan = curve_plan_from(arguments);
  const Problem& problem = plan.settings.problem;
  const std::filesystem::path folder = arguments.text("out").value_or(
      fmt::format("runs/curve-{:%Y%m%d-%H%M%S}-{}", fmt::localtime(std::time(nullptr)), ::getpid()));
  if (folder == "-") throw InputError("--out: name a folder; --json prints the curve on standard output");
  const std::unique_ptr<FileLock> lock = claim_output(folder / "curve.csv", arguments.has("force"));
  note(fmt::format("Searching {}, seed {}", counted(std::ssize(plan.budgets), "budget"), plan.settings.seed));
  catch_stop_signals();
  const Curve curve = [&] {
    ProgressLine line;
    plan.on_progress = [&](double share, int budget) {
      if (line.due()) line.show(std::min(share, 1.0), fmt::format("budget {}", budget));
    };
    return trace_curve(plan);
  }();
  write_curve(problem, curve, folder);
  if (arguments.json()) {
    print_json(curve_json(problem, curve, folder));
  } else {
    print(fmt::format("{}\nWrote curve.csv, curve.svg and each maze to {}\n", curve_table(problem, curve),
                      folder.string()));
  }
  if (stop_signal() != 0) return exit_signal + stop_signal();
  return score_at(curve.back()) ? exit_done : exit_no;
}

}  // namespace

Command curve_command() {
  Options rules = rule_options();
  std::erase_if(rules, [](const Option& option) { return option.name == "walls"; });
  const Options own = {
      {"out", "DIR", "the folder for the table, the plot and the mazes (default: a new one under runs/)"},
      {"force", "", "replace a curve that is there"},
      {"config", "FILE", "a config file, or the name of a ready one (default auto)"},
      {"seed", "N", "default: a random one"},
      {"workers", "N", "search chains (default: one for each thread)"},
      threads_option()};
  return {
      .name = "curve",
      .summary = "Find the best score for each budget",
      .usage = "[MAP | --size WxH] --walls FIRST-LAST [OPTIONS]",
      .most_operands = 1,
      .options = combined(
          {{{"walls", "BUDGETS", "1-40; 10-150:10 in steps of 10; or a list such as 5,10,20"}, size_option()},
           limit_options(),
           own,
           rules,
           reading_options()}),
      .examples = {"longmaze curve map.txt --walls 1-40 --time 1m --out curve",
                   "longmaze curve gem-td --walls 25-250:25 --time 10m"},
      .details = "--time and --evals are for the whole curve.\n",
      .run = run_curve};
}

}  // namespace longmaze
