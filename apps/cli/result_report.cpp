#include "apps/cli/result_report.hpp"

#include "apps/cli/installed.hpp"
#include "apps/cli/maze_view.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/search_options.hpp"
#include "core/formats/grid_text.hpp"
#include "core/formats/json.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"
#include "search/records/record_book.hpp"
#include "search/run/signals.hpp"

namespace longmaze {
namespace {

std::string standing_text(const Problem& problem, const Result& result) {
  const int score = result.best.score;
  std::string text = fmt::format("Score {}", score);
  if (problem.kind() != Kind::box || problem.wall_budget)
    text += ", using " + counted(result.best.layout.wall_count(), "wall");
  if (const int rocks = problem.count(Terrain::rock); rocks > 0 && problem.kind() == Kind::box) {
    text += fmt::format(", with these {} fixed; --from moves them", counted(rocks, "rock"));
  }
  text += '\n';
  if (result.proven()) return text + fmt::format("{} is the maximum (proven).\n", score);
  if (!result.upper_bound) return text;
  return text + fmt::format("No layout scores more than {} (proven): a gap of {}.\n", *result.upper_bound,
                            *result.upper_bound - score);
}

/// Our record for an empty box, in either orientation. A damaged record must not spoil a search's report.
std::optional<Record> record_for(const Problem& problem) {
  if (!same_puzzle(problem, empty_box(problem.size))) return std::nullopt;
  try {
    const RecordBook book(installed_folder("records"));
    const std::optional<Record> record = book.find(problem.size);
    return record ? record : book.find({problem.size.height, problem.size.width});
  } catch (const InputError& error) {
    note(fmt::format("warning: {}", error.what()));
    return std::nullopt;
  }
}

std::string record_text(int score, const Result& record) {
  const std::string ours = fmt::format("our record of {} ({})", record.best.score,
                                       record.proven() ? "proven" : "the best known to us");
  if (score > record.best.score)
    return fmt::format("That beats {}! 'longmaze records add' keeps it.\n", ours);
  return score == record.best.score
             ? fmt::format("That ties {}.\n", ours)
             : fmt::format("That is {} short of {}.\n", record.best.score - score, ours);
}

std::string next_steps(const Run& run, const std::string& file) {
  const std::string picture = fmt::format("  longmaze export {} --out maze.png\n", shell_word(file));
  if (!run.result().proven())
    return fmt::format("Next:\n  longmaze resume {} --time 1m\n{}", shell_word(file), picture);
  return fmt::format(
      "Next:\n{}  longmaze search --size 40x40\n  longmaze search --size 20x10 --walls 30    (no proof "
      "reaches a wall budget)\n",
      picture);
}

}  // namespace

Json result_json(const Problem& problem, const Result& result, std::int64_t evaluations, double seconds) {
  const bool found = result.best.score != blocked;
  const Layout layout = found ? result.best.layout : no_walls(problem);
  Json json = {{"score", found ? Json(result.best.score) : Json()},
               {"grid", grid_rows(problem, layout)},
               {"proven", result.proven()},
               {"upper_bound", or_null(result.upper_bound)},
               {"gap", result.upper_bound ? Json(*result.upper_bound - result.best.score) : Json()},
               {"evaluations", evaluations},
               {"seconds", seconds},
               {"walls", layout.wall_count()}};
  if (problem.pathery) json["solution"] = format_solution(problem.size, layout);
  return json;
}

std::string result_text(const Problem& problem, const Result& result) {
  if (result.best.score == blocked) return "No layout with a way through was found.\n";
  const Maze maze = {problem, result.best.layout};
  std::string text = maze_view(maze, judge(maze)) + '\n' + standing_text(problem, result);
  if (problem.pathery) text += fmt::format("Solution: {}\n", format_solution(problem.size, maze.layout));
  return text;
}

int report_stopped(const Arguments& arguments, const std::string& message) {
  note(message);
  if (arguments.json()) print_json({{"error", message}});
  return exit_signal + stop_signal();
}

void report_run(const Arguments& arguments, const Run& run, const std::string& saved_to,
                const std::string& error) {
  const RunSettings& settings = run.settings();
  const std::optional<Record> record = record_for(settings.problem);
  if (arguments.json()) {
    Json json = result_json(settings.problem, run.result(), run.evaluations(), run.seconds);
    json.update(
        {{"strategy", settings.config.strategy()}, {"seed", settings.seed}, {"workers", settings.workers}});
    if (record) json["record"] = record->result.best.score;
    error.empty() ? json["file"] = saved_to : json["error"] = error;
    print_json(json);
    return;
  }
  print(result_text(settings.problem, run.result()));
  if (record) print(record_text(run.result().best.score, record->result));
  print(fmt::format("{} evaluations in {} by {}, seed {}.\n", format_count(run.evaluations()),
                    format_seconds(run.seconds), settings.config.strategy(), settings.seed));
  if (!error.empty()) return;
  print(fmt::format("Saved to {}\n", saved_to));
  note(next_steps(run, saved_to));
}

}  // namespace longmaze
