#include "search/strategies/breeding.hpp"

#include <algorithm>
#include <utility>

namespace longmaze {
namespace {

/// Drafts get the greater share of all evaluations while their best result is that near the best.
struct DraftShares {
  double least = 0.5;
  double most = 0.85;
  double near_best = 0.92;
};
constexpr DraftShares draft_shares;

}  // namespace

Parameter drafting_parameter() {
  return {"drafting", 0.0, 0, 1e6,
          "a draft's evaluations as corridors without the budget, for each open cell of a 20x20 map; 0 for "
          "no drafts"};
}

Parameter tries_parameter() {
  return {"tries", 1, 1, 1000,
          "the parts of those evaluations, each of which tries one plan; with 1, a few plans compete"};
}

Parameter thinning_parameter() {
  return {"thinning", 1.5, 0.01, 100,
          "the evaluations in which a draft comes down to the budget, for each of its own"};
}

Breeding::Breeding(const ChainSetup& setup) : Annealing(setup), best_of_cycle_(best()) {
  if (number("drafting") > 0 && takes_drafts(problem_))
    drafter_.emplace(problem_, number("drafting"), config_.get<int>("tries"));
}

std::int64_t Breeding::advance(std::int64_t evaluations) {
  // A draft can begin only with a stage.
  if (!drafter_ || !drafter_->is_busy())
    return Annealing::advance(std::clamp<std::int64_t>(left_in_stage(), 1, evaluations));
  const std::int64_t done = drafter_->advance(evaluations);
  if (!drafter_->is_busy()) take_draft();
  return done;
}

void Breeding::begin_afresh() {
  if (!drafter_ || !is_draft_due()) return start_afresh();
  drafter_->begin(random_here().next());
  drafted_work_ += drafter_->length_of(drafter_->count());
}

bool Breeding::is_draft_due() const {
  const bool is_leading =
      static_cast<double>(best_drafted_) >= draft_shares.near_best * static_cast<double>(best_score());
  const double share = is_leading || drafter_->count() < 2 ? draft_shares.most : draft_shares.least;
  const auto drafted = static_cast<double>(drafted_work_ + drafter_->length_of(drafter_->count() + 1));
  const double plain =
      static_cast<double>(evaluations()) - number("thinning") * static_cast<double>(drafted_work_);
  return (1 - share) * (1 + number("thinning")) * drafted <= share * plain;
}

void Breeding::take_draft() {
  const Layout layout = drafter_->take();
  best_of_cycle_ = {};
  go_to(layout);
  excess_ = std::max(layout.wall_count() - *problem_.wall_budget, 0);
  is_thinning_ = true;
  stage_ = 0;
  end_stage();
}

// Each stage gives up one spare wall, and as many stages follow without any. Spare walls that outnumber the
// budget take longer.
Breeding::Cycle Breeding::cycle() const {
  if (!is_thinning_) return plain_cycle();
  const double length = number("thinning") * static_cast<double>(drafter_->length_of(drafter_->count()));
  return {plain_cycle().stages + std::int64_t{2} * excess_,
          static_cast<std::int64_t>(length *
                                    std::max(1.0, excess_ / static_cast<double>(*problem_.wall_budget)))};
}

void Breeding::next_cycle() {
  if (landscape().estimates() && best_of_cycle_.score != blocked)
    best_of_cycle_ = judged(problem_, best_of_cycle_.layout);
  if (std::exchange(is_thinning_, false)) best_drafted_ = std::max(best_drafted_, best_of_cycle_.score);
  breed();
}

void Breeding::prepare_stage() {
  if (is_thinning_ && stage_ <= excess_) landscape().allow_spare_walls(excess_ - static_cast<int>(stage_));
}

void Breeding::arrived() {
  if (landscape().standing().score > best_of_cycle_.score)
    best_of_cycle_ = {landscape().standing().score, landscape().layout()};
}

void Breeding::declare(Archive& archive) {
  Annealing::declare(archive);
  archive.field("cycle_score", best_of_cycle_.score, blocked);  // perhaps an estimate
  if (best_of_cycle_.score != blocked) archive.field("cycle_layout", best_of_cycle_.layout);
  if (!drafter_) return;
  archive.field("is_thinning", is_thinning_);
  archive.field("best_drafted", best_drafted_, blocked);
  archive.field("drafted_work", drafted_work_);
  archive.field("excess", excess_, 0, problem_.size.cells());
  archive.group("drafts", [&](Archive& inner) { drafter_->declare(inner); });
}

}  // namespace longmaze
