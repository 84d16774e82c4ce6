#include <longmaze/longmaze.hpp>

#include <climits>
#include <cmath>

#include "core/export/write.hpp"
#include "core/formats/grid_text.hpp"
#include "core/formats/read.hpp"
#include "core/score/reference.hpp"
#include "core/support/error.hpp"
#include "search/proving/prove.hpp"
#include "search/run/driver.hpp"
#include "search/support/stopwatch.hpp"

namespace longmaze {
namespace {

Rules rules_in(const std::vector<RuleSetting>& settings) {
  Rules rules;
  for (const RuleSetting& setting : settings) rules.push_back({setting.name, setting.value});
  return rules;
}

int as_int(double whole) { return static_cast<int>(std::min<double>(whole, INT_MAX)); }

std::vector<Position> positions_of(Size size, const std::vector<Cell>& cells) {
  std::vector<Position> positions;
  positions.reserve(cells.size());
  for (const Cell cell : cells) positions.push_back({size.row(cell), size.column(cell)});
  return positions;
}

Solution solution_of(const Puzzle& best, const Problem& problem, const Result& result,
                     std::int64_t evaluations) {
  Solution solution = {best, best.score(), std::nullopt, result.proven(), evaluations};
  if (result.upper_bound) solution.upper_bound = as_int(std::ceil(in_steps(problem, *result.upper_bound)));
  return solution;
}

}  // namespace

struct Control::Token : StopToken {};

Control::Control() : token_(std::make_shared<Token>()) {}

void Control::request_stop() const { token_->request(); }

struct Puzzle::Content : Maze {};

Puzzle::Puzzle(Content content) : content_(std::make_shared<const Content>(std::move(content))) {}

Puzzle Puzzle::box(int width, int height) {
  const Problem problem = empty_box({width, height});
  return Puzzle(Content{{problem, no_walls(problem)}});
}

Puzzle Puzzle::read(const std::string& source) { return read(source, {}); }

Puzzle Puzzle::parse(const std::string& text) { return parse(text, {}); }

Puzzle Puzzle::read(const std::string& source, const std::vector<RuleSetting>& rules) {
  return Puzzle(Content{read_document(source, {.rules = rules_in(rules)}).maze});
}

Puzzle Puzzle::parse(const std::string& text, const std::vector<RuleSetting>& rules) {
  return Puzzle(Content{parse_document(text, {.rules = rules_in(rules)}).maze});
}

Puzzle Puzzle::with_rules(const std::vector<RuleSetting>& rules) const {
  Content content = *content_;
  apply_rules(content, rules_in(rules));
  return Puzzle(std::move(content));
}

Puzzle Puzzle::with_wall_budget(int walls) const {
  if (walls < 0) throw InputError("a wall budget must not be negative");
  Content content = *content_;
  content.problem.wall_budget = walls;
  return Puzzle(std::move(content));
}

Puzzle Puzzle::with_diagonals(bool corner_cutting) const {
  return with_rules({{"moves", "8"}, {"corners", corner_cutting ? "any" : "both"}});
}

std::optional<double> Puzzle::exact_score() const {
  const std::optional<Score> score = judge(*content_).score;
  return score ? std::optional(in_steps(content_->problem, *score)) : std::nullopt;
}

std::optional<int> Puzzle::score() const {
  const std::optional<double> score = exact_score();
  return score ? std::optional(as_int(std::round(*score))) : std::nullopt;
}

std::string Puzzle::failure() const { return judge(*content_).failure; }

std::vector<double> Puzzle::lane_scores() const {
  std::vector<double> scores;
  for (const Score score : judge(*content_).lanes) scores.push_back(in_steps(content_->problem, score));
  return scores;
}

std::vector<std::vector<Position>> Puzzle::routes() const {
  const Verdict verdict = judge(*content_);
  std::vector<std::vector<Position>> routes;
  for (int lane = 0; lane < std::ssize(verdict.lanes); ++lane) {
    Verdict one = verdict;
    std::erase_if(one.legs, [&](const Leg& leg) { return leg.lane != lane; });
    routes.push_back(positions_of(content_->problem.size, one.path()));
  }
  return routes;
}

std::vector<std::vector<Position>> Puzzle::towers() const {
  std::vector<std::vector<Position>> towers;
  for (const Tower& tower : towers_of(content_->layout))
    towers.push_back(positions_of(content_->problem.size, tower.cells));
  return towers;
}

std::vector<std::string> Puzzle::grid() const {
  return grid_rows(content_->problem, with_start(content_->problem, content_->layout));
}

void Puzzle::write(const std::string& path) const { write_maze(*content_, path); }

Solution Puzzle::search(const SearchOptions& options) const { return search(options, Control()); }

Solution Puzzle::search(const SearchOptions& options, const Control& control) const {
  const Problem& problem = content_->problem;
  const int threads = options.threads > 0 ? options.threads : available_threads();
  RunSettings settings = {.problem = problem,
                          .config = Config(options.strategy),
                          .seed = options.seed.value_or(draw_seed()),
                          .workers = std::min(options.workers > 0 ? options.workers : threads, most_workers)};
  for (const std::string& setting : options.settings) settings.config.set(setting);
  if (content_->layout.wall_count() > 0 && score()) settings.first = with_start(problem, content_->layout);
  Run run(std::move(settings));
  run.limits = Limits{options.seconds, options.evaluations, options.target}.or_default();
  Driver driver = {.threads = threads, .stop = control.token_.get()};
  driver.on_pause = [&] {
    if (!control.on_progress) return;
    const Score best = run.best_score();
    control.on_progress({run.seconds, run.evaluations(),
                         best == blocked ? std::nullopt : std::optional(in_steps(problem, best))});
  };
  driver.drive(run);
  const Result& result = run.result();
  const Puzzle best = result.best.score == blocked ? *this : Puzzle(Content{{problem, result.best.layout}});
  return solution_of(best, problem, result, run.evaluations());
}

Solution Puzzle::prove(const ProveOptions& options) const { return prove(options, Control()); }

Solution Puzzle::prove(const ProveOptions& options, const Control& control) const {
  const Problem& problem = content_->problem;
  ProofOptions settings = {.seconds = control.seconds,
                           .counts = options.count,
                           .first = content_->layout,
                           .stop = control.token_.get()};
  if (options.threads > 0) settings.threads = options.threads;
  if (options.memory > 0) settings.memory = options.memory;
  const Stopwatch watch;
  settings.on_progress = [&](double share, const std::string& stage) {
    if (control.on_progress)
      control.on_progress({.seconds = watch.seconds(), .stage = stage, .share_done = share});
  };
  const ProofResult proof = longmaze::prove(problem, settings);
  const Puzzle best =
      proof.result.best.score == blocked ? *this : Puzzle(Content{{problem, proof.result.best.layout}});
  Solution solution = solution_of(best, problem, proof.result, proof.evaluations);
  solution.count = proof.count;
  return solution;
}

}  // namespace longmaze
