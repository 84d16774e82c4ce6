#include "search/proving/prove.hpp"
#include "apps/cli/height_report.hpp"
#include "apps/cli/maze_input.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/progress_line.hpp"
#include "apps/cli/result_report.hpp"
#include "apps/cli/run_session.hpp"
#include "apps/cli/search_options.hpp"
#include "apps/cli/signals.hpp"
#include "apps/cli/snake_writer.hpp"
#include "apps/cli/theorem_report.hpp"
#include "apps/commands/commands.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"
#include "search/records/record_book.hpp"
#include "search/squares/box_bounds.hpp"
#include "search/squares/seed_search.hpp"
#include "search/support/stopwatch.hpp"

namespace longmaze {
namespace {

std::int64_t proof_memory_from(const Arguments& arguments) {
  return arguments.parsed("memory", parse_bytes).value_or(default_proof_memory());
}

/// Throws InputError if the command line has a map, or any of the options, which that mode has no use for.
void refuse_others(const Arguments& arguments, std::string_view mode, const Options& others) {
  for (const Option& other : combined({others, rule_options()})) {
    if (arguments.has(other.name)) throw InputError("{}, and takes no --{}", mode, other.name);
  }
  if (!arguments.operands.empty()) throw InputError("{}, and takes no map", mode);
}

std::string proof_command(const Arguments& arguments, const Problem& problem) {
  const std::string rules = rule_words(rules_from(arguments));
  return fmt::format("longmaze prove {}{}{}",
                     arguments.operands.empty() ? "--size " + format_size(problem.size)
                                                : shell_word(arguments.operands.front()),
                     rules.empty() ? "" : " ", rules);
}

std::string proof_ending(const ProofResult& proof, double seconds) {
  if (proof.is_complete)
    return fmt::format("{} in {}.\n", proof.result.proven() ? "Proven" : "There is none: proven",
                       format_seconds(seconds));
  return fmt::format("The proof is unfinished after {}{}.\n", format_seconds(seconds),
                     proof.method == "border" ? "" : "; the same command goes on from there");
}

/// The layout that an unfinished proof of this problem has left in the file, which may then be replaced.
std::optional<Layout> unfinished_result(const std::string& file, const Problem& problem) {
  if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) return std::nullopt;
  try {
    const Json json = parse_json(read_text(file));
    require_format(json, record_format.name, record_format.version);
    const Maze maze = maze_from_json(json);
    return same_puzzle(maze.problem, problem) && !flag_at(json, "proven") ? std::optional(maze.layout)
                                                                          : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

int prove_board(const Arguments& arguments) {
  const Stopwatch watch;
  const auto [problem, layout] = problem_from(arguments, arguments.first_operand());
  const bool counts_snakes = arguments.has("count") || arguments.has("list");
  require_proof_method(problem, counts_snakes);
  const std::optional<std::string> out = arguments.text("out");
  ProofOptions options = {
      .seconds = arguments.parsed("time", parse_seconds),
      .threads = threads_from(arguments),
      .memory = proof_memory_from(arguments),
      .counts = counts_snakes,
      .side_file = side_file_for(problem, out),
      .checkpoint_seconds = arguments.parsed("checkpoint-every", parse_seconds).value_or(5),
      .stop = &signal_token(),
      .on_note = [](const std::string& text) { note(text); }};
  if (layout.wall_count() > 0) options.first = layout;
  const std::optional<Layout> earlier = out ? unfinished_result(*out, problem) : std::nullopt;
  if (earlier) options.first = earlier;
  const auto lock = out ? claim_output(*out, arguments.has("force") || earlier) : nullptr;
  if (arguments.has("list"))
    options.on_snake = snake_writer(problem, *arguments.text("list"), arguments.has("force"));
  ProofResult proof;
  {
    ProgressLine line;
    options.on_progress = [&](double share, const std::string& stage) {
      if (line.due()) line.show(share, stage);
    };
    proof = prove(problem, options);
  }
  if (!proof.is_complete && stop_signal() != 0)
    return report_stopped(arguments, "Stopped by a signal; the same command goes on from what was saved.");

  const Json counts = proof.count ? Json{{"count", *proof.count}} : Json::object();
  if (!arguments.json()) {
    print(result_text(problem, proof.result));
    if (proof.count)
      print(fmt::format("Optimal snakes, with mirror images and turns counted apart: {}\n", *proof.count));
    if (proof.count && arguments.has("list"))
      print(fmt::format("Wrote each to {}\n", *arguments.text("list")));
    print(proof_ending(proof, watch.seconds()));
  }
  const bool has_layout = proof.result.best.score != blocked;
  if (out && has_layout) {
    Json file = record_to_json(
        {.problem = problem, .result = proof.result, .command = proof_command(arguments, problem)});
    file.update(counts);
    write_file(*out, json_file_text(file));
    note("Saved to " + *out);
  }
  if (arguments.json()) {
    Json json = result_json(problem, proof.result, proof.evaluations, watch.seconds());
    json.update(counts);
    json["method"] = proof.method;
    print_json(json);
  }
  return proof.is_complete && !has_layout ? exit_no : exit_done;
}

int prove_theorem(const Arguments& arguments) {
  refuse_others(arguments, "--theorem is about all large empty boxes",
                {{"size"}, {"count"}, {"list"}, {"height"}, {"find-seed"}, {"time"}});
  const std::optional<std::string> out = arguments.text("out");
  const auto lock = out ? claim_output(*out, arguments.has("force")) : nullptr;
  const Stopwatch watch;
  TheoremReport report;
  {
    ProgressLine line;
    report = verify_theorem([&](double share) {
      if (line.due()) line.show(share, "bounding each class of boxes");
      return stop_signal() == 0;
    });
  }
  if (stop_signal() != 0) return report_stopped(arguments, "Stopped by a signal.");
  const Json json = theorem_json(report, watch.seconds());
  if (out) write_file(*out, json_file_text(json));
  arguments.json() ? print_json(json) : print(theorem_text(report));
  return report.holds() ? exit_done : exit_no;
}

int find_theorem_seed(const Arguments& arguments) {
  constexpr int longest_side = 64;
  refuse_others(arguments, "--find-seed prints a seed for an empty box",
                {{"size"}, {"count"}, {"list"}, {"height"}, {"time"}, {"out"}});
  const Size size = *arguments.parsed("find-seed", parse_size);
  if (std::min(size.width, size.height) < PeriodicBorder::shortest_side ||
      std::max(size.width, size.height) > longest_side)
    throw InputError("--find-seed: a seed's sides are from {} to {}", PeriodicBorder::shortest_side,
                     longest_side);
  const auto goes_on = [] { return stop_signal() == 0; };
  const std::optional<int> bound = BoxBounds().bound(size, 0, goes_on);
  const std::optional<Seed> seed = bound ? find_seed(size, *bound, goes_on) : std::nullopt;
  if (stop_signal() != 0) return report_stopped(arguments, "Stopped by a signal.");
  if (arguments.json()) {
    print_json({{"seed", seed ? Json(format_seed(*seed)) : Json()}});
  } else {
    print(seed ? format_seed(*seed) : "No pattern of stripes gives a seed of that size.\n");
  }
  return seed ? exit_done : exit_no;
}

int prove_strip(const Arguments& arguments) {
  refuse_others(arguments, "--height is about empty boxes of every width",
                {{"size"}, {"count"}, {"list"}, {"time"}});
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
  const auto mode = arguments.has("theorem")     ? prove_theorem
                    : arguments.has("find-seed") ? find_theorem_seed
                    : arguments.has("height")    ? prove_strip
                                                 : prove_board;
  int code = exit_done;
  Threads(threads_from(arguments)).run([&] { code = mode(arguments); });
  return code;
}

}  // namespace

Command prove_command() {
  return {
      .name = "prove",
      .summary = "Find the optimum of a problem, or a formula for boxes, with proof",
      .usage = "[MAP | --size WxH | --height H | --theorem] [OPTIONS]",
      .most_operands = 1,
      .options = combined(
          {{size_option(),
            {"height", "H", "prove the formula for all boxes of this height"},
            {"widths", "N", "with --height: only conjecture after so many (default 2000)"},
            {"theorem", "", "verify the formula for all squares from 16x16 on"},
            {"find-seed", "WxH", "print a layout that the theorem could grow"},
            {"time", "DURATION", "stop then, with the best layout and bound so far"},
            {"count", "", "count the optimal snakes"},
            {"list", "DIR", "count them, and write each into this folder as text"},
            {"memory", "SIZE", "the most to use (default: half of the machine's, within this job's limits)"},
            threads_option(),
            {"out", "FILE", "save the result as JSON"},
            {"force", "", "replace that file, or that list, if it exists"},
            {"checkpoint-every", "DURATION", "save the unfinished proof this often (default 5s)"}},
           rule_options(),
           reading_options()}),
      .examples = {"longmaze prove --size 302x302", "longmaze prove level.txt --walls 7 --time 10m",
                   "longmaze prove --size 14x14 --count", "longmaze prove --height 7"},
      .details =
          "It takes every rule but --entrance. With a budget, each further wall takes five to eight times "
          "as long.\n"
          "An unfinished proof leaves a side file, from which the same command goes on.\n",
      .run = run_prove};
}

}  // namespace longmaze
