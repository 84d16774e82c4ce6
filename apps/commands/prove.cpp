#include "apps/cli/height_report.hpp"
#include "apps/cli/maze_input.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/progress_line.hpp"
#include "apps/cli/result_report.hpp"
#include "apps/cli/run_session.hpp"
#include "apps/cli/search_options.hpp"
#include "apps/cli/signals.hpp"
#include "apps/commands/commands.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/score/reference.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"
#include "search/exact/proof.hpp"
#include "search/support/machine.hpp"
#include "search/support/stopwatch.hpp"
#include "search/support/threads.hpp"

namespace longmaze {
namespace {

std::int64_t proof_memory_from(const Arguments& arguments) {
  return arguments.parsed("memory", parse_bytes).value_or(default_proof_memory());
}

/// Runs the proof to its end or to a signal. Once it has taken `patience`, finished columns go to the side
/// file.
void conduct_proof(Proof& proof, const std::filesystem::path& side_file, double patience) {
  const Stopwatch watch;
  ProgressLine line;
  std::optional<FileLock> lock;
  bool saves = true;
  for (bool goes_on = true; goes_on && stop_signal() == 0;) {
    goes_on = proof.step();
    if (line.due()) line.show(proof.progress(), proof.stage());
    if (!saves || !goes_on || (watch.seconds() < patience && stop_signal() == 0)) continue;
    try {
      if (!lock) {
        require_writable(side_file);
        lock.emplace(side_file);
        note(fmt::format("Saving finished columns to {}", side_file.string()));
      }
      proof.tables().save();
    } catch (const std::exception& error) {
      note(fmt::format("warning: {}; the proof goes on without checkpoints", error.what()));
      saves = false;
    }
  }
}

int prove_board(const Arguments& arguments) {
  const Stopwatch watch;
  const Problem problem = problem_from(arguments, arguments.first_operand()).problem;
  require_provable(problem);
  const SnakeBoard board(problem);
  const std::optional<std::string> out = arguments.text("out");
  const auto lock = out ? claim_output(*out, arguments.has("force")) : nullptr;
  const std::filesystem::path side_file =
      out ? *out + ".columns"
          : fmt::format("runs/{}-{:016x}.columns", format_size(problem.size), TableFile::fingerprint(board));
  const double patience = arguments.parsed("checkpoint-every", parse_seconds).value_or(5);

  Proof proof(
      board,
      {.memory = proof_memory_from(arguments), .counts = arguments.has("count"), .side_file = side_file});
  if (const auto stored = static_cast<int>(proof.tables().tables_on_file()); stored > 0) {
    note(fmt::format("Resuming with {} from {}", counted(stored, "column"), side_file.string()));
  }
  conduct_proof(proof, side_file, patience);
  if (stop_signal() != 0)
    return report_stopped(arguments, "Stopped by a signal; the same command goes on from the saved columns.");

  const Result result = {scored_snake(problem, proof.snake()), proof.bound()};
  if (judge(problem, result.best.layout).score != result.best.score || !result.proven()) {
    throw std::logic_error(
        "the reference scorer does not confirm the proof's layout; please report this problem");
  }
  Json json = result_json(problem, result, proof.work(), watch.seconds());
  if (arguments.has("count")) json["count"] = proof.count();
  if (!arguments.json()) {
    print(result_text(problem, result));
    if (arguments.has("count"))
      print(fmt::format("Optimal snakes, with mirror images and turns counted apart: {}\n", proof.count()));
    print(fmt::format("Proven in {}.\n", format_seconds(watch.seconds())));
  }
  if (out) {
    Json file = maze_to_json({problem, result.best.layout}, record_format);
    const std::string named = arguments.operands.empty() ? "--size " + format_size(problem.size)
                                                         : shell_word(arguments.operands.front());
    file.update(
        {{"proven", true}, {"upper_bound", result.best.score}, {"command", "longmaze prove " + named}});
    if (arguments.has("count")) file["count"] = proof.count();
    write_file(*out, json_file_text(file));
    note("Saved to " + *out);
  }
  if (arguments.json()) print_json(json);
  std::error_code ignored;
  if (proof.tables().tables_on_file() > 0) std::filesystem::remove(side_file, ignored);
  return exit_done;
}

int prove_strip(const Arguments& arguments) {
  for (const Option& other : combined({{{"size"}, {"count"}}, rule_options()})) {
    if (arguments.has(other.name))
      throw InputError("--height is about empty boxes of every width, and takes no --{}", other.name);
  }
  if (!arguments.operands.empty()) throw InputError("--height is about empty boxes, and takes no map");
  const int height = static_cast<int>(*arguments.integer("height", 1, largest_side));
  const int most_columns = static_cast<int>(arguments.integer("widths", 12, 100'000).value_or(2000));
  const std::optional<std::string> out = arguments.text("out");
  const auto lock = out ? claim_output(*out, arguments.has("force")) : nullptr;
  const Stopwatch watch;
  HeightReport report;
  {
    ProgressLine line;
    report = prove_height(height, most_columns, proof_memory_from(arguments), [&](int columns) {
      if (line.due())
        line.show(
            static_cast<double>(columns) / most_columns,
            columns == 0 ? "listing the states" : fmt::format("no certificate within {} columns", columns));
      return stop_signal() == 0;
    });
  }
  if (report.scores.empty()) return report_stopped(arguments, "Stopped by a signal.");
  const Json json = height_json(height, report, watch.seconds());
  if (out) write_file(*out, json_file_text(json));
  arguments.json() ? print_json(json) : print(height_text(height, report));
  return stop_signal() != 0 ? exit_signal + stop_signal() : exit_done;
}

int run_prove(const Arguments& arguments) {
  catch_stop_signals();
  int code = exit_done;
  Threads(threads_from(arguments)).run([&] {
    code = arguments.has("height") ? prove_strip(arguments) : prove_board(arguments);
  });
  return code;
}

}  // namespace

Command prove_command() {
  return {
      .name = "prove",
      .summary = "Find the optimum of a box, or the formula for a height, with proof",
      .usage = "[MAP | --size WxH | --height H] [OPTIONS]",
      .most_operands = 1,
      .options = combined({{size_option(),
                            {"height", "H", "prove the formula for all boxes of this height"},
                            {"widths", "N", "with --height: only conjecture after so many (default 2000)"},
                            {"count", "", "count the optimal snakes"},
                            {"memory", "SIZE", "the most to use (default: half of this machine's)"},
                            threads_option(),
                            {"out", "FILE", "save the result as JSON"},
                            {"force", "", "replace that file if it exists"},
                            {"checkpoint-every", "DURATION",
                             "save finished columns once the proof takes this long (default 5s)"}},
                           rule_options(),
                           reading_options()}),
      .examples = {"longmaze prove --size 14x14 --count", "longmaze prove rocks.txt --out best.json",
                   "longmaze prove --height 7"},
      .details =
          "A map may have rocks, a start, and a goal. Budgets, waypoints, unbuildable floor and 8 moves are "
          "refused.\n",
      .run = run_prove};
}

}  // namespace longmaze
