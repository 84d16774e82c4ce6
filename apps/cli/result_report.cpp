#include "apps/cli/result_report.hpp"

#include "apps/cli/maze_view.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/search_options.hpp"
#include "core/formats/grid_text.hpp"
#include "core/formats/json.hpp"
#include "core/pathery/code.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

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

std::string next_steps(const Run& run, const std::string& file) {
  const std::string picture = fmt::format("  longmaze export {} --out maze.png\n", shell_word(file));
  if (!run.result().proven())
    return fmt::format("Next:\n  longmaze resume {} --time 1m\n{}", shell_word(file), picture);
  return fmt::format("Next:\n{}  longmaze search --size 30x30    (a box whose maximum nobody has proven)\n",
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

void report_run(const Arguments& arguments, const Run& run, const std::string& saved_to,
                const std::string& error) {
  const RunSettings& settings = run.settings();
  if (arguments.json()) {
    Json json = result_json(settings.problem, run.result(), run.evaluations(), run.seconds);
    json.update(
        {{"strategy", settings.config.strategy()}, {"seed", settings.seed}, {"workers", settings.workers}});
    error.empty() ? json["file"] = saved_to : json["error"] = error;
    print_json(json);
    return;
  }
  print(result_text(settings.problem, run.result()));
  print(fmt::format("{} evaluations in {} by {}, seed {}.\n", format_count(run.evaluations()),
                    format_seconds(run.seconds), settings.config.strategy(), settings.seed));
  if (!error.empty()) return;
  print(fmt::format("Saved to {}\n", saved_to));
  note(next_steps(run, saved_to));
}

}  // namespace longmaze
