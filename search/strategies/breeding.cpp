#include "search/strategies/breeding.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "search/local/tidy.hpp"
#include "search/strategies/registry.hpp"

namespace longmaze {
namespace {

struct DraftTuning {
  int most_cells = 12'000;      // making one must not hold up the search
  double least_density = 0.05;  // of the budget; with less, next to nothing of the corridors is left
  double least_density_for_one_leg = 0.2;  // which needs no trunk, and gains only their tight packing
  /// The price of room, in percent of a melting point, moves after each draft towards one that has so many
  /// walls for each of the budget.
  double walls_wanted = 1.35;
  int first_squeeze = 75;
  int squeeze_step = 16;
  int least_squeeze = 30;
  int most_squeeze = 83;  // towards a whole melting point, the trunk itself shrinks, and its plan is lost
  /// Short drafts give early results, and long ones better plans. They reach their stated length with this
  /// one, and grow on slowly.
  double full_length_at = 12.0;
  /// Drafts get the greater share of all evaluations while their best result is that near the best.
  double least_share = 0.5;
  double most_share = 0.85;
  double near_best = 0.92;
};
constexpr DraftTuning draft_tuning;

/// Where a diagonal needs a side, the same walls part the same cells as with 4 moves.
Problem problem_to_draft(const Problem& problem) {
  Problem plain = without_limits(problem);
  if (sides_needed(plain.moves) > 0) std::tie(plain.moves, plain.diagonal_cost) = std::pair(Moves::four, 1);
  return plain;
}

}  // namespace

Parameter drafting_parameter() {
  return {"drafting", 0.0, 0, 1e6,
          "a draft's evaluations as corridors without the budget, for each open cell of a 20x20 map; 0 for "
          "no drafts"};
}

Parameter thinning_parameter() {
  return {"thinning", 1.5, 0.01, 100,
          "the evaluations in which a draft comes down to the budget, for each of its own"};
}

bool takes_drafts(const Problem& problem) {
  const int open = problem.count(Terrain::open);
  const double density =
      problem.legs() > 1 ? draft_tuning.least_density : draft_tuning.least_density_for_one_leg;
  return problem.has_plain_walls() && problem.budget_binds() && open <= draft_tuning.most_cells &&
         *problem.wall_budget >= density * open && is_corridor_map(problem_to_draft(problem));
}

Breeding::Breeding(const ChainSetup& setup)
    : Annealing(setup), best_of_cycle_(best()), squeeze_(draft_tuning.first_squeeze) {
  if (number("drafting") > 0 && takes_drafts(problem_)) unbudgeted_ = problem_to_draft(problem_);
}

std::int64_t Breeding::advance(std::int64_t evaluations) {
  // A draft can begin only with a stage.
  if (draft_left_ == 0) return Annealing::advance(std::clamp<std::int64_t>(left_in_stage(), 1, evaluations));
  if (!draft_) make_draft();
  const std::int64_t done = draft_->advance(std::min(evaluations, draft_left_));
  draft_left_ -= done;
  if (draft_left_ == 0) take_draft();
  return done;
}

void Breeding::begin_afresh() {
  if (!unbudgeted_ || !is_draft_due()) return start_afresh();
  draft_left_ = draft_length(++drafts_);
  drafted_work_ += draft_left_;
}

bool Breeding::is_draft_due() const {
  const bool is_leading =
      static_cast<double>(best_drafted_) >= draft_tuning.near_best * static_cast<double>(best_score());
  const double share = is_leading || drafts_ < 2 ? draft_tuning.most_share : draft_tuning.least_share;
  const auto drafted = static_cast<double>(drafted_work_ + draft_length(drafts_ + 1));
  const double plain =
      static_cast<double>(evaluations()) - number("thinning") * static_cast<double>(drafted_work_);
  return (1 - share) * (1 + number("thinning")) * drafted <= share * plain;
}

void Breeding::make_draft() {
  Config config = tuned("cull", {"population=3", "cull=0.03", "hot=2.6", "cold=0.5", "release=1.13"});
  config.set(fmt::format("squeeze={}", squeeze_ / 100.0));
  draft_ = find_strategy("cull").make({.problem = *unbudgeted_,
                                       .config = config,
                                       .seed = random_here().next(),
                                       .first_cycle = draft_length(drafts_)});
}

void Breeding::take_draft() {
  const Layout layout = tidied(*unbudgeted_, std::exchange(draft_, nullptr)->best()).layout;
  const bool has_too_many = layout.wall_count() > draft_tuning.walls_wanted * *problem_.wall_budget;
  squeeze_ = std::clamp(squeeze_ + (has_too_many ? 1 : -1) * draft_tuning.squeeze_step,
                        draft_tuning.least_squeeze, draft_tuning.most_squeeze);
  best_of_cycle_ = {};
  go_to(layout);
  excess_ = std::max(layout.wall_count() - *problem_.wall_budget, 0);
  is_thinning_ = true;
  stage_ = 0;
  end_stage();
}

std::int64_t Breeding::draft_length(std::int64_t draft) const {
  // A plan's parts have farther to go on a larger map.
  const double open = problem_.count(Terrain::open);
  const double full_length = number("drafting") * open * std::sqrt(open / 400);
  const double share = static_cast<double>(draft) / draft_tuning.full_length_at;
  return 1 + static_cast<std::int64_t>(full_length * std::min(share, std::sqrt(std::sqrt(share))));
}

// Each stage gives up one spare wall, and as many stages follow without any.
Breeding::Cycle Breeding::cycle() const {
  if (!is_thinning_) return plain_cycle();
  return {plain_cycle().stages + std::int64_t{2} * excess_,
          static_cast<std::int64_t>(number("thinning") * static_cast<double>(draft_length(drafts_)))};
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
  if (!unbudgeted_) return;
  archive.field("is_thinning", is_thinning_);
  archive.field("best_drafted", best_drafted_, blocked);
  archive.field("drafted_work", drafted_work_);
  archive.field("excess", excess_, 0, problem_.size.cells());
  archive.field("squeeze", squeeze_, draft_tuning.least_squeeze, draft_tuning.most_squeeze);
  archive.field("drafts", drafts_, 0, INT32_MAX);
  archive.field("draft_left", draft_left_);
  bool has_draft = draft_ != nullptr;
  archive.field("has_draft", has_draft);
  if (archive.is_loading()) has_draft ? make_draft() : draft_.reset();
  if (has_draft) archive.field("draft", *draft_);
}

}  // namespace longmaze
