#include "apps/cli/result_report.hpp"

#include "apps/cli/maze_view.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/search_options.hpp"
#include "apps/cli/signals.hpp"
#include "core/analysis/layout_report.hpp"
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/model/towers.hpp"
#include "core/support/installed.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"
#include "search/records/record_book.hpp"

namespace longmaze {
namespace {

std::string standing_text(const Problem& problem, const Result& result) {
  const Score score = result.best.score;
  const auto shown = [&](Score value) { return format_score(problem, value); };
  std::string text = "Score " + shown(score);
  if (problem.kind() != Kind::box || problem.wall_budget || !problem.has_plain_walls())
    text += ", using " + towers_text({problem, result.best.layout});

  if (const int rocks = problem.count(Terrain::rock);
      rocks > std::ssize(problem.kept) && problem.kind() == Kind::box && problem.grid != Grid::thin) {
    text += fmt::format(", with these {} fixed; --from moves them", counted(rocks, "rock"));
  }
  text += '\n';
  if (result.proven()) return text + fmt::format("{} is the maximum (proven).\n", shown(score));
  if (!result.upper_bound) return text;
  return text + fmt::format("No layout scores more than {} (proven): a gap of {}.\n",
                            shown(*result.upper_bound), shown(*result.upper_bound - score));
}

/// The grid shows kept and new towers alike.
std::string new_towers_text(const Maze& maze) {
  std::string text;
  if (maze.problem.kept.empty()) return text;
  for (const Tower& tower : towers_of(maze.layout)) {
    std::vector<std::string> cells;
    for (const Cell cell : tower.cells) cells.push_back(describe(maze.problem, cell));
    text += fmt::format("New tower: {}\n", join(cells, "; "));
  }
  return text;
}

/// Our record for an empty box. A damaged record must not spoil a search's report.
std::optional<Record> record_for(const Problem& problem) {
  try {
    return RecordBook(installed_folder("records")).find_box(problem);
  } catch (const InputError& error) {
    note(fmt::format("warning: {}", error.what()));
    return std::nullopt;
  }
}

std::string record_text(Score score, const Result& record) {
  const std::string ours = fmt::format("our record of {} ({})", record.best.score,
                                       record.proven() ? "proven" : "the best known to us");
  if (score > record.best.score)
    return fmt::format("That beats {}! 'longmaze records add' keeps it.\n", ours);
  return score == record.best.score
             ? fmt::format("That ties {}.\n", ours)
             : fmt::format("That is {} short of {}.\n", record.best.score - score, ours);
}

std::string next_steps(const Run& run, const std::string& file) {
  const std::string picture = fmt::format("  longmaze export {} --out maze.{}\n", shell_word(file),
                                          run.settings().problem.grid == Grid::graph ? "graphml" : "png");
  if (!run.result().proven())
    return fmt::format("Next:\n  longmaze resume {} --time 1m\n{}", shell_word(file), picture);
  return fmt::format("Next:\n{}  longmaze search --size 40x40\n  longmaze search gem-td --walls 150\n",
                     picture);
}

}  // namespace

std::string towers_text(const Maze& maze) {
  const std::string noun = maze.problem.tower_noun();
  std::string text = counted(maze.layout.tower_count(), maze.problem.kept.empty() ? noun : "new " + noun);
  if (!maze.problem.gold) return text;
  return fmt::format("{} for {} of {} gold", text, Stock(maze.problem, maze.layout).gold(),
                     *maze.problem.gold);
}

std::string lanes_text(const Problem& problem, const Verdict& verdict) {
  std::string text;
  for (std::size_t lane = 0; lane < verdict.lanes.size() && problem.lanes.size() > 1 && !problem.pathery;
       ++lane)
    text +=
        fmt::format("Lane {}: {}\n", problem.lanes[lane].name, format_score(problem, verdict.lanes[lane]));
  return text;
}

Json result_json(const Problem& problem, const Result& result, std::int64_t evaluations, double seconds) {
  const bool found = result.best.score != blocked;
  const Maze maze = {problem, found ? result.best.layout : no_walls(problem)};
  Json json = layout_report(maze, found ? judge(maze) : Verdict());
  json.update(
      {{"proven", result.proven()},
       {"upper_bound", score_json(problem, result.upper_bound)},
       {"gap", result.upper_bound ? score_json(problem, *result.upper_bound - result.best.score) : Json()},
       {"evaluations", evaluations},
       {"seconds", seconds}});
  return json;
}

std::string result_text(const Problem& problem, const Result& result) {
  if (result.best.score == blocked) return "No layout with a way through was found.\n";
  const Maze maze = {problem, result.best.layout};
  const Verdict verdict = judge(maze);
  std::string text = maze_view(maze, verdict) + '\n' + new_towers_text(maze) + towers_report(maze, verdict) +
                     lanes_text(problem, verdict) + standing_text(problem, result);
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
