// Curves, build orders, mazes to order, and comparisons.
#include <algorithm>

#include "core/formats/json.hpp"
#include "core/support/files.hpp"
#include "core/support/installed.hpp"
#include "library/inside.hpp"
#include "search/curve/curve_folder.hpp"
#include "search/generate/generate.hpp"
#include "search/order/order_files.hpp"
#include "search/order/ordering.hpp"
#include "search/report/data_files.hpp"
#include "search/report/report.hpp"
#include "search/support/settings_file.hpp"

namespace longmaze {
namespace {

std::vector<int> entries_of(const std::vector<Tower>& towers) {
  std::vector<int> entries(towers.size());
  std::ranges::transform(towers, entries.begin(), &Tower::entry);
  return entries;
}

}  // namespace

std::vector<Solution> Puzzle::curve(const std::vector<int>& budgets, const SearchOptions& options,
                                    const Control& control, const std::string& rule) const {
  CurvePlan plan = curve_plan(content_->maze, rule, budgets);
  plan.settings = settings_of({plan.settings.problem, content_->maze.layout}, options);
  plan.limits = limits_of(options.seconds, options.evaluations, options.target).or_default();
  plan.threads = threads_of(options.threads);
  plan.stop = Inside::stop(control);
  plan.on_progress = [report = stage_reporter(control)](double share, int budget) {
    report(share, fmt::format("budget {}", budget));
  };
  const CurveFolder folder = {options.out, options.force, !options.seed, {}, control.on_note};
  CurveState state;
  std::vector<Solution> solutions;
  for (const CurvePoint& point :
       options.out.empty() ? trace_curve(plan, state) : trace_curve_in(folder, plan))
    solutions.push_back(solution_of(plan.problem_at(point.budget), point.result, 0));
  return solutions;
}

std::vector<BuildRound> Puzzle::order(const OrderOptions& options, const Control& control) const {
  const Maze& maze = content_->maze;
  const Limits limits = limits_of(options.seconds, options.evaluations, {});
  OrderPlan plan = {
      .purses = at_place("per_round", [&] { return parse_purses(options.per_round); }),
      .evaluations = limits.evaluations,
      .seconds = limits.seconds,
      .seed = static_cast<std::uint64_t>(seed_of(options.seed)),
      .stop = Inside::stop(control),
      .on_progress = [report = stage_reporter(control)](double share) { report(share, "ordering"); },
      .on_note = control.on_note};
  std::unique_ptr<FileLock> lock;
  if (!options.out.empty()) {
    require_order_format(options.out);
    lock = claim_unless_precious(options.out);
    plan.side_file = order_side_file(maze, plan, options.out);
  }
  const std::vector<Round> rounds = find_order(maze, plan);
  if (lock) write_order(maze, rounds, options.out);
  if (lock && !plan.stop->is_requested()) std::filesystem::remove(plan.side_file);
  std::vector<BuildRound> result;
  result.reserve(rounds.size());
  for (const Round& round : rounds)
    result.push_back({positions_of(maze.problem.size, round.towers), steps_of(maze.problem, round.score),
                      entries_of(round.towers)});
  return result;
}

std::vector<Puzzle> Puzzle::generate(const GenerateOptions& options, const Control& control) const {
  const Problem& problem = content_->maze.problem;
  const GenerationPlan plan = {.shortest = options.shortest,
                               .longest = options.longest,
                               .count = options.count,
                               .differ = options.differ,
                               .connected = options.connected,
                               .seed = seed_of(options.seed),
                               .limits = limits_of(options.seconds, options.evaluations, {}),
                               .stop = Inside::stop(control),
                               .on_progress = [&, report = stage_reporter(control)](int made) {
                                 report(1.0 * made / options.count, "generating");
                               }};
  std::vector<Puzzle> puzzles;
  for (Scored& maze : generate_mazes(problem, plan))
    puzzles.push_back(Inside::puzzle({problem, std::move(maze.layout)}));
  return puzzles;
}

std::optional<std::string> compare(const CompareOptions& options, const Control& control) {
  ComparisonPlan plan = {
      .limits = limits_of(options.seconds, options.evaluations, options.target).or_default(),
      .seeds = options.seeds,
      .first_seed = seed_of(options.seed),
      .workers = options.workers};
  for (const std::string& config : options.configs) plan.contenders.push_back(load_contender(config));
  for (const std::string& values : options.vary) plan.contenders = varied(plan.contenders, values);
  if (!options.suite.empty())
    plan.problems = read_suite(locate_settings_file(options.suite, installed_folder("configs") / "suites"));
  for (const Puzzle& puzzle : options.problems) {
    const Problem& problem = Inside::maze(puzzle).problem;
    plan.problems.push_back({problem.name.empty() ? format_size(problem.size) : problem.name, problem});
  }
  if (options.out.empty()) throw InputError("out: name a folder for the runs and the report");
  Comparison comparison(checked_plan(std::move(plan)), options.out);
  const auto report = stage_reporter(control);
  comparison.complete(threads_of(options.threads), *Inside::stop(control),
                      [&] { report(1.0 * comparison.finished() / comparison.plan().runs(), "comparing"); });
  if (comparison.finished() < comparison.plan().runs()) return std::nullopt;
  const Summary summary(comparison);
  write_report(summary, options.out);
  return json_file_text(summary_to_json(summary));
}

}  // namespace longmaze
