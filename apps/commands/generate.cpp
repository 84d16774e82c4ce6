#include "search/generate/generate.hpp"

#include "apps/cli/maze_input.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/progress_line.hpp"
#include "apps/cli/search_options.hpp"
#include "apps/cli/signals.hpp"
#include "apps/commands/commands.hpp"
#include "core/analysis/layout_report.hpp"
#include "core/export/write.hpp"
#include "core/formats/json.hpp"
#include "core/support/quantities.hpp"
#include "search/generate/maze_stack.hpp"
#include "search/run/run_store.hpp"
#include "search/support/numbered_files.hpp"

namespace longmaze {
namespace {

std::pair<double, double> parse_lengths(const std::string& text) {
  const std::vector<std::string_view> ends = split(text, '-');
  const std::optional<double> shortest = to_number(trim(ends.front()));
  const std::optional<double> longest = to_number(trim(ends.back()));
  if (ends.size() > 2 || !shortest || !longest || shortest > longest)
    throw InputError("'{}' is no length; write a score such as 120, or a range such as 110-130",
                     printable(text));
  return {*shortest, *longest};
}

double parse_share(const std::string& text) {
  const std::optional<double> share = to_number(text);
  if (!share || *share < 0 || *share > 1)
    throw InputError("'{}' is no share; write a number from 0 to 1, such as 0.4", printable(text));
  return *share;
}

GenerationPlan generation_plan_from(const Arguments& arguments) {
  if (!arguments.has("length"))
    throw InputError("--length is missing; name a score or a range, such as --length 110-130");
  const auto [shortest, longest] = *arguments.parsed("length", parse_lengths);
  return {.shortest = shortest,
          .longest = longest,
          .count = static_cast<int>(arguments.integer("count", 1, most_generated_mazes).value_or(1)),
          .differ = arguments.parsed("differ", parse_share).value_or(0),
          .connected = arguments.has("connected"),
          .seed = arguments.integer("seed", 0, INT64_MAX).value_or(draw_seed()),
          .limits = limits_from(arguments),
          .stop = &signal_token()};
}

/// A folder with the stack, the contact sheet and each maze; or the stack alone.
class MazeOutput {
 public:
  MazeOutput(const Arguments& arguments, const std::filesystem::path& out)
      : folder_(out.extension() == ".npy" ? "" : out),
        stack_(folder_.empty() ? out : out / "mazes.npy"),
        lock_(claim_output(stack_, arguments.has("force"))) {
    if (folder_.empty()) return;
    old_ = numbered_files(folder_, "maze-", ".json");
    if (std::filesystem::exists(folder_ / "sheet.svg")) old_.push_back(folder_ / "sheet.svg");
    for (const std::filesystem::path& file : old_) claim_output(file, arguments.has("force"));
  }

  void write(const Problem& problem, const std::vector<Scored>& mazes, int wanted) const {
    write_file(stack_, mazes_npy(problem, mazes));
    if (folder_.empty()) return;
    for (const std::filesystem::path& file : old_) std::filesystem::remove(file);
    for (std::size_t index = 0; index < mazes.size(); ++index)
      write_file(folder_ / fmt::format("maze-{:0{}}.json", index + 1, std::to_string(wanted).size()),
                 json_file_text(maze_to_json({problem, mazes[index].layout})));
    if (problem.grid != Grid::graph) write_file(folder_ / "sheet.svg", contact_sheet(problem, mazes));
  }

 private:
  std::filesystem::path folder_;
  std::filesystem::path stack_;
  std::unique_ptr<FileLock> lock_;
  std::vector<std::filesystem::path> old_;
};

int run_generate(const Arguments& arguments) {
  GenerationPlan plan = generation_plan_from(arguments);
  const Problem problem = problem_from(arguments, arguments.first_operand()).problem;
  const std::optional<std::string> out = arguments.text("out") == "-" ? std::nullopt : arguments.text("out");
  std::optional<MazeOutput> output;
  if (out) output.emplace(arguments, *out);
  catch_stop_signals();
  const std::vector<Scored> mazes = [&] {
    ProgressLine line;
    plan.on_progress = [&](int made) {
      if (line.due()) line.show(1.0 * made / plan.count, fmt::format("{} of {} mazes", made, plan.count));
    };
    return generate_mazes(problem, plan);
  }();
  if (output && !mazes.empty()) output->write(problem, mazes, plan.count);

  if (arguments.json()) {
    Json json = {{"mazes", Json::array()}, {"seed", plan.seed}, {"out", or_null(out)}};
    for (const Scored& maze : mazes)
      json["mazes"].push_back(layout_report({problem, maze.layout}, judge(problem, maze.layout)));
    print_json(json);
  } else {
    for (std::size_t index = 0; index < mazes.size() && !out; ++index)
      print(fmt::format("{}\nScore {}\n\n", layout_text({problem, mazes[index].layout}),
                        format_score(problem, mazes[index].score)));
    print(fmt::format("{}, seed {}{}\n", counted(std::ssize(mazes), "maze"), plan.seed,
                      out && !mazes.empty() ? ", written to " + *out : ""));
  }
  if (std::ssize(mazes) == plan.count) return exit_done;
  note(fmt::format("Only {} of {} mazes were found {}.", mazes.size(), plan.count,
                   stop_signal() != 0
                       ? "before a signal came"
                       : "within the limits; give more --time, a wider --length or a lower --differ"));
  return stop_signal() != 0 ? exit_signal + stop_signal() : exit_no;
}

}  // namespace

Command generate_command() {
  const Options own = {
      {"length", "SCORE|FIRST-LAST", "what each maze scores; with a free start, from its best start"},
      {"count", "N", "how many mazes (default 1)"},
      {"differ", "SHARE", "any two differ in at least this share of all cells, such as 0.4"},
      {"connected", "", "all open cells form one region"},
      {"seed", "N", "default: a random one"},
      {"time", "DURATION", "give up after so long (default 60s, unless --evals is given)"},
      {"evals", "N", "give up after so many evaluations"},
      {"out", "DIR|FILE.npy", "a folder for the mazes, their stack and a contact sheet; or the stack alone"},
      {"force", "", "replace the mazes that are there"},
      size_option()};
  return {.name = "generate",
          .summary = "Make many different mazes of a given length",
          .usage = "[MAP | --size WxH] --length SCORE [OPTIONS]",
          .most_operands = 1,
          .options = combined({own, rule_options(), reading_options()}),
          .examples =
              {"longmaze generate --size 14x14 --length 60 --count 50 --differ 0.4 --connected --out mazes",
               "longmaze generate map.txt --walls 20 --length 110-130 --count 1000 --out mazes.npy"},
          .run = run_generate};
}

}  // namespace longmaze
