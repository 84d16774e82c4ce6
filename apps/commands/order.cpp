#include "apps/cli/maze_input.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/output_file.hpp"
#include "apps/cli/progress_line.hpp"
#include "apps/cli/signals.hpp"
#include "apps/commands/commands.hpp"
#include "core/formats/json.hpp"
#include "core/support/quantities.hpp"
#include "search/order/order_files.hpp"
#include "search/order/ordering.hpp"

namespace longmaze {
namespace {

int run_order(const Arguments& arguments) {
  OrderPlan plan = {.purses = arguments.parsed("per-round", parse_purses).value_or(Purses{{5}}),
                    .evaluations = arguments.integer("evals", 1, 1'000'000'000'000),
                    .seconds = arguments.parsed("time", parse_seconds),
                    .seed = static_cast<std::uint64_t>(arguments.integer("seed", 0, INT64_MAX).value_or(0)),
                    .stop = &signal_token(),
                    .on_note = [](const std::string& text) { note(text); }};
  const std::optional<std::string> out = arguments.text("out") == "-" ? std::nullopt : arguments.text("out");
  if (out) require_order_format(*out);
  const Maze maze = read_maze(arguments, arguments.operands.front());
  const std::unique_ptr<FileLock> lock = out ? claim_export(arguments, *out) : nullptr;
  plan.side_file = order_side_file(maze, plan, out);
  catch_stop_signals();
  const std::vector<Round> rounds = [&] {
    ProgressLine line;
    plan.on_progress = [&](double share) {
      if (line.due()) line.show(share, "improving the order");
    };
    return find_order(maze, plan);
  }();
  arguments.json() ? print_json(order_json(maze, rounds)) : print(order_table(maze, rounds));
  if (out) {
    write_order(maze, rounds, *out);
    note("Wrote " + *out);
  }
  if (stop_signal() != 0) {
    note("Stopped by a signal; that is the best order so far, and the same command goes on from it.");
    return exit_signal + stop_signal();
  }
  std::error_code ignored;
  std::filesystem::remove(plan.side_file, ignored);
  return exit_done;
}

}  // namespace

Command order_command() {
  const Options own = {
      {"per-round", "LIST",
       "the towers of each round, as 5 or 5,3,8, or its gold, as 100g,50g; the last repeats (default 5)"},
      {"out", "FILE", "also write the order: as a picture, a page, .txt, .csv or .json"},
      force_option(),
      {"time", "DURATION", "search for so long"},
      {"evals", "N", "how many half-built mazes to score (default: a few seconds' worth)"},
      {"seed", "N", "default 0"}};
  return {.name = "order",
          .summary = "Find the order in which to build a maze, so that it is long in every round",
          .usage = "FILE [OPTIONS]",
          .fewest_operands = 1,
          .most_operands = 1,
          .options = combined({own, rule_options(), solution_options(), reading_options()}),
          .examples = {"longmaze order best.json --per-round 5 --out plan.png"},
          .run = run_order};
}

}  // namespace longmaze
