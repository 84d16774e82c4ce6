#include "search/sweep/sweep_search.hpp"

#include "core/formats/json.hpp"
#include "core/score/reference.hpp"
#include "core/support/random.hpp"
#include "search/sweep/bounds.hpp"
#include "search/sweep/coil.hpp"
#include "search/sweep/stripes.hpp"

namespace longmaze {

SweepSearch::SweepSearch(const ChainSetup& setup)
    : problem_(setup.problem),
      board_(setup.problem),
      worker_(setup.worker),
      workers_(setup.workers),
      memory_(setup.memory / setup.workers),
      seed_(setup.seed) {
  if (const std::string obstacle = snake_obstacle(problem_); !obstacle.empty()) {
    throw InputError(
        "strategy {} looks for a snake, which does not fit a problem with {}; use anneal or auto",
        setup.config.strategy(), obstacle);
  }
  // Among rocks, a large board's first build takes seconds.
  constexpr int most_cells_without_coil = 20'000;
  std::optional<Layout> first = setup.first;
  if (!first && problem_.size.cells() > most_cells_without_coil && problem_.count(Terrain::rock) > 0) {
    Random random(seed_);
    first = coil_layout(problem_, random);
    if (!judge(problem_, *first).score) first.reset();
  }
  best_ = scored_snake(problem_, snake_in(problem_, first.value_or(no_walls(problem_))));
}

std::int64_t SweepSearch::advance(std::int64_t evaluations) {
  if (!job_) job_ = begin_job(derive_seed(seed_, jobs_done_));
  if (!job_is_done_ && job_->work() <= paid_) job_is_done_ = !job_->step();
  const std::int64_t payment = std::clamp<std::int64_t>(job_->work() - paid_, 0, evaluations);
  paid_ += payment;
  // Settling costs one evaluation, which fixes its place in the count.
  if (!job_is_done_ || payment == evaluations) return payment;
  settle_job();
  return payment + 1;
}

void SweepSearch::settle_job() {
  const Scored found = job_->snake().empty() ? Scored() : scored_snake(problem_, job_->snake());
  if (found.score > best_.score) best_ = found;
  bound_ = tighter(bound_, job_->bound());
  job_.reset();
  end_job(found, paid_ + 1);
  job_is_done_ = false;
  paid_ = 0;
  ++jobs_done_;
}

std::unique_ptr<Job> SweepSearch::whole_board_beam(const BeamSettings& settings) const {
  const std::vector<Cell> order = sweep_order(board_.size, {0, 0, board_.size}, settings.seed % 8);
  const CellFlags nothing(order.size());
  // Straight across a narrow board, a beam soon holds every state.
  std::optional<SweepPlan> plan;
  if (std::min(board_.size.width, board_.size.height) > 12)
    plan = plan_sweep(board_, nothing, slanted(board_.size, order));
  if (!plan) plan = plan_sweep(board_, nothing, order);
  if (!plan) return make_stripes(board_, static_cast<int>(settings.seed % 12), settings);
  return make_beam(std::move(*plan), settings);
}

Json SweepSearch::save() const {
  return {{"jobs_done", jobs_done_},
          {"paid", paid_},
          {"bound", or_null(bound_)},
          {"best", scored_to_json(problem_, best_)}};
}

void SweepSearch::load(const Json& state) {
  jobs_done_ = integer_at(state, "jobs_done");
  paid_ = integer_at(state, "paid");
  bound_ = optional_count_at(state, "bound");
  best_ = scored_from_json(problem_, member(state, "best"));
  if (best_.score == blocked) throw InputError("'best' is missing");
  job_.reset();
  job_is_done_ = false;
}

}  // namespace longmaze
