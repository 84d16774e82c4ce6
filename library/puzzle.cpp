#include <longmaze/longmaze.hpp>

#include "core/export/write.hpp"
#include "core/formats/grid_text.hpp"
#include "core/formats/read.hpp"
#include "core/score/reference.hpp"
#include "core/support/error.hpp"
#include "search/exact/proof.hpp"
#include "search/run/driver.hpp"
#include "search/support/machine.hpp"
#include "search/support/threads.hpp"

namespace longmaze {

struct Puzzle::Content : Maze {};

Puzzle::Puzzle(Content content) : content_(std::make_shared<const Content>(std::move(content))) {}

Puzzle Puzzle::box(int width, int height) {
  const Problem problem = empty_box({width, height});
  return Puzzle(Content{{problem, no_walls(problem)}});
}

Puzzle Puzzle::read(const std::string& source) { return Puzzle(Content{read_document(source).maze}); }
Puzzle Puzzle::parse(const std::string& text) { return Puzzle(Content{parse_document(text).maze}); }

Puzzle Puzzle::with_wall_budget(int walls) const {
  if (walls < 0) throw InputError("a wall budget must not be negative");
  Content content = *content_;
  content.problem.wall_budget = walls;
  return Puzzle(std::move(content));
}

Puzzle Puzzle::with_diagonals(bool corner_cutting) const {
  if (content_->problem.pathery) throw InputError("a Pathery map has 4 moves");
  Content content = *content_;
  content.problem.moves = corner_cutting ? Moves::eight : Moves::eight_without_corner_cutting;
  return Puzzle(std::move(content));
}

std::optional<int> Puzzle::score() const { return judge(*content_).score; }

std::vector<std::string> Puzzle::grid() const {
  return grid_rows(content_->problem, with_start(content_->problem, content_->layout));
}

void Puzzle::write(const std::string& path) const { write_maze(*content_, path); }

Solution Puzzle::search(const SearchOptions& options) const {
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
  Driver{.threads = threads}.drive(run);
  const Result& result = run.result();
  const Puzzle best = result.best.score == blocked ? *this : Puzzle(Content{{problem, result.best.layout}});
  return {best, best.score(), result.upper_bound, result.proven(), run.evaluations()};
}

Solution Puzzle::prove(const ProveOptions& options) const {
  const Problem& problem = content_->problem;
  require_provable(problem);
  Proof proof(SnakeBoard(problem), {.memory = options.memory > 0 ? options.memory : default_proof_memory(),
                                    .counts = options.count});
  Threads(options.threads > 0 ? options.threads : available_threads()).run([&] {
    while (proof.step()) {
    }
  });
  const Puzzle best(Content{{problem, scored_snake(problem, proof.snake()).layout}});
  return {best,          best.score(),
          proof.bound(), best.score() == proof.bound(),
          proof.work(),  options.count ? std::optional(proof.count()) : std::nullopt};
}

}  // namespace longmaze
