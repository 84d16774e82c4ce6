#include "library/inside.hpp"

#include <algorithm>

#include "core/export/write.hpp"
#include "core/model/prices.hpp"
#include "core/score/reference.hpp"
#include "core/support/error.hpp"
#include "search/support/stopwatch.hpp"

namespace longmaze {

Control::Control() : token_(std::make_shared<Token>()) {}

void Control::request_stop() const { token_->request(); }

Puzzle Inside::puzzle(Maze maze, Notes notes) {
  return Puzzle(std::make_shared<const Puzzle::Content>(Puzzle::Content{std::move(maze), std::move(notes)}));
}

std::vector<std::vector<Position>> positions_of(Size size, const std::vector<Cells>& groups) {
  std::vector<std::vector<Position>> positions;
  for (const Cells& cells : groups) {
    positions.emplace_back();
    for (const Cell cell : cells) positions.back().push_back({size.row(cell), size.column(cell)});
  }
  return positions;
}

std::vector<std::vector<Position>> positions_of(Size size, const std::vector<Tower>& towers) {
  std::vector<Cells> groups(towers.size());
  std::ranges::transform(towers, groups.begin(), &Tower::cells);
  return positions_of(size, groups);
}

std::unique_ptr<FileLock> claim_unless_precious(const std::string& path) {
  require_writable(path);
  auto lock = std::make_unique<FileLock>(path);
  if (holds_format(path, run_format) || holds_format(path, record_format))
    throw InputError("{}: this file is a run or a record; choose another name, or remove it", path);
  return lock;
}

std::optional<double> steps_of(const Problem& problem, std::optional<Score> score) {
  return score && score != blocked ? std::optional(in_steps(problem, *score)) : std::nullopt;
}

Solution solution_of(const Problem& problem, const Result& result, std::int64_t evaluations) {
  return {Inside::puzzle({problem, result.best.score == blocked ? no_walls(problem) : result.best.layout}),
          steps_of(problem, result.best.score), steps_of(problem, result.upper_bound), result.proven(),
          evaluations};
}

int threads_of(int threads) {
  if (threads < 0 || threads > most_workers) throw InputError("threads: must be from 0 to {}", most_workers);
  return threads > 0 ? threads : available_threads();
}

Limits limits_of(std::optional<double> seconds, std::optional<std::int64_t> evaluations,
                 std::optional<double> target) {
  if (seconds && !(*seconds > 0 && *seconds <= 1e9))
    throw InputError("seconds: must be above 0, and at most 1e9");
  if (evaluations && (*evaluations < 1 || *evaluations > most_evaluations))
    throw InputError("evaluations: must be from 1 to 1e18");
  if (target && !(*target >= 0 && *target <= 1e18)) throw InputError("target: must be from 0 to 1e18");
  return {seconds, evaluations, target};
}

std::int64_t seed_of(std::optional<std::int64_t> seed) {
  if (seed && *seed < 0) throw InputError("seed: must not be negative");
  return seed ? *seed : draw_seed();
}

RunSettings settings_of(const Maze& maze, const SearchOptions& options) {
  if (options.workers < 0 || options.workers > most_workers)
    throw InputError("workers: must be from 0 to {}", most_workers);
  require_searchable(maze.problem);
  RunSettings settings = {.problem = maze.problem,
                          .config = Config(options.strategy),
                          .seed = seed_of(options.seed),
                          .workers = options.workers > 0 ? options.workers : threads_of(options.threads)};
  for (const std::string& setting : options.settings) settings.config.set(setting);
  if (maze.layout.wall_count() > 0 && judge(maze).score)
    settings.first = with_start(maze.problem, maze.layout);
  return settings;
}

std::function<void(double, const std::string&)> stage_reporter(const Control& control) {
  return [&control, watch = Stopwatch()](double share, const std::string& stage) {
    if (control.on_progress)
      control.on_progress({.seconds = watch.seconds(), .stage = stage, .share_done = share});
  };
}

}  // namespace longmaze
