#include "apps/cli/maze_input.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/progress_line.hpp"
#include "apps/cli/search_options.hpp"
#include "apps/cli/signals.hpp"
#include "apps/commands/commands.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "search/curve/curve_folder.hpp"
#include "search/curve/curve_report.hpp"

namespace longmaze {
namespace {

/// Where both are given, the one that lists several budgets.
std::string varied_rule(const Arguments& arguments) {
  const auto count = [&](const char* rule) {
    const auto budgets = arguments.parsed(rule, parse_budgets);
    return budgets ? budgets->size() : 0;
  };
  if (count("walls") + count("gold") == 0)
    throw InputError("--walls or --gold is missing; name the budgets, such as --walls 1-40");
  if (count("walls") > 1 && count("gold") > 1)
    throw InputError("--walls and --gold both list budgets; give one of them a single number");
  return count("gold") >= count("walls") ? "gold" : "walls";
}

CurvePlan curve_plan_from(Arguments arguments) {
  const std::string rule = varied_rule(arguments);
  const std::vector<int> budgets = *arguments.parsed(rule, parse_budgets);
  arguments.options[rule] = {std::to_string(budgets.back())};
  CurvePlan plan = curve_plan(problem_from(arguments, arguments.first_operand()), rule, budgets);
  plan.limits = limits_from(arguments).or_default();
  plan.threads = threads_from(arguments);
  plan.stop = &signal_token();
  if (arguments.has("config")) plan.settings.config = load_config(*arguments.text("config"));
  plan.settings.seed = arguments.integer("seed", 0, INT64_MAX).value_or(draw_seed());
  plan.settings.workers =
      static_cast<int>(arguments.integer("workers", 1, most_workers).value_or(plan.threads));
  return plan;
}

/// A name that the same command finds again.
std::string default_curve_folder(const Arguments& arguments, const Problem& problem) {
  std::string command = problem_fingerprint(problem);
  for (const auto& [name, values] : arguments.options) {
    if (name != "json" && name != "force" && name != "threads")
      command += fmt::format(" {} {}", name, join(values, " "));
  }
  return fmt::format("runs/curve-{}-{}", format_size(problem.size), digest(command).substr(0, 8));
}

int run_curve(const Arguments& arguments) {
  CurvePlan plan = curve_plan_from(arguments);
  const std::string input = arguments.first_operand().value_or("");
  const CurveFolder folder = {
      .path = arguments.text("out").value_or(default_curve_folder(arguments, plan.settings.problem)),
      .may_replace = arguments.has("force"),
      .keeps_its_seed = !arguments.has("seed"),
      .input = input == "-" ? "/dev/stdin" : input,
      .on_note = [](const std::string& text) { note(text); }};
  if (folder.path == "-")
    throw InputError("--out: name a folder; --json prints the curve on standard output");
  catch_stop_signals();
  const std::vector<CurvePoint> curve = [&] {
    ProgressLine line;
    plan.on_progress = [&](double share, int budget) {
      if (line.due()) line.show(std::min(share, 1.0), fmt::format("budget {}", budget));
    };
    return trace_curve_in(folder, plan);
  }();
  if (arguments.json()) {
    print_json(curve_json(plan, curve, folder.path));
  } else {
    print(fmt::format("{}\nWrote curve.csv, curve.svg and each maze to {}\n", curve_table(plan, curve),
                      folder.path.string()));
  }
  if (stop_signal() == 0) return curve.back().result.best.score != blocked ? exit_done : exit_no;
  note("Stopped by a signal; the same command goes on from there.");
  return exit_signal + stop_signal();
}

}  // namespace

Command curve_command() {
  Options rules = rule_options();
  std::erase_if(rules, [](const Option& option) { return option.name == "walls" || option.name == "gold"; });
  const Options own = {
      {"out", "DIR", "the folder for the table, the plot and the mazes (default: one under runs/)"},
      {"force", "", "start afresh, and replace a curve that is there"},
      {"config", "FILE", "a config file, or the name of a ready one (default auto)"},
      {"seed", "N", "default: a random one"},
      {"workers", "N", "search chains (default: one for each thread)"},
      threads_option()};
  return {
      .name = "curve",
      .summary = "Find the best score for each budget",
      .usage = "[MAP | --size WxH] (--walls | --gold) FIRST-LAST [OPTIONS]",
      .most_operands = 1,
      .options = combined(
          {{{"walls", "BUDGETS", "1-40; 10-150:10 in steps of 10; or a list such as 5,10,20"},
            {"gold", "BUDGETS", "the same in gold; beside a list, the other of the two is one number"},
            size_option()},
           limit_options(),
           own,
           rules,
           reading_options()}),
      .examples = {"longmaze curve map.txt --walls 1-40 --time 1m --out curve",
                   "longmaze curve gem-td --walls 25-250:25 --time 10m"},
      .details =
          "--time and --evals are for the whole curve. After a stop or a kill, the same command goes on.\n",
      .run = run_curve};
}

}  // namespace longmaze
