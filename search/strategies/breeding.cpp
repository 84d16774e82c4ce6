#include "search/strategies/breeding.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "search/local/tidy.hpp"
#include "search/strategies/registry.hpp"

namespace longmaze {
namespace {

struct DraftTuning {
  /// The price of room, in percent of a melting point, moves after each draft towards one that has so many
  /// walls for each of the budget.
  double walls_wanted = 1.45;
  int first_squeeze = 75;
  int squeeze_step = 16;
  int least_squeeze = 30;
  int most_squeeze = 170;
  /// Short cycles give early results, and long ones better plans. They reach their stated lengths with this
  /// draft, and grow on.
  double full_length_at = 11;
};
constexpr DraftTuning draft_tuning;

}  // namespace

Parameter drafting_parameter() {
  return {"drafting", 0.0, 0, 1e6,
          "a fresh layout's evaluations as corridors without the budget, for each cell that takes a wall"};
}

bool takes_drafts(const Problem& problem) {
  return problem.has_plain_walls() && problem.budget_binds() && is_corridor_map(without_limits(problem));
}

Breeding::Breeding(const ChainSetup& setup)
    : Annealing(setup), best_of_cycle_(best()), seed_(setup.seed), squeeze_(draft_tuning.first_squeeze) {
  if (number("drafting") > 0 && takes_drafts(problem_)) unbudgeted_ = without_limits(problem_);
  if (unbudgeted_ && !setup.first) begin_afresh();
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
  if (!unbudgeted_) return start_afresh();
  ++drafts_;
  draft_left_ = draft_length();
}

void Breeding::make_draft() {
  Config config = tuned("cull", {"population=3", "cull=0.03", "hot=2", "cold=0.5", "release=1.17"});
  config.set(fmt::format("squeeze={}", squeeze_ / 100.0));
  draft_ = find_strategy("cull").make({.problem = *unbudgeted_,
                                       .config = config,
                                       .seed = derive_seed(seed_, ~drafts_),
                                       .first_cycle = draft_length()});
}

void Breeding::take_draft() {
  const Layout layout = tidied(*unbudgeted_, std::exchange(draft_, nullptr)->best()).layout;
  const bool has_too_many = layout.wall_count() > draft_tuning.walls_wanted * *problem_.wall_budget;
  squeeze_ = std::clamp(squeeze_ + (has_too_many ? 1 : -1) * draft_tuning.squeeze_step,
                        draft_tuning.least_squeeze, draft_tuning.most_squeeze);
  best_of_cycle_ = {};
  go_to(layout);
  stage_ = 0;
  end_stage();
}

std::int64_t Breeding::stretched(double evaluations) const {
  const double factor =
      unbudgeted_ ? static_cast<double>(drafts_ + 1) / (draft_tuning.full_length_at + 1) : 1;
  return static_cast<std::int64_t>(std::min(evaluations * factor, 1e15));
}

std::int64_t Breeding::draft_length() const {
  return 1 + stretched(number("drafting") * problem_.count(Terrain::open));
}

// Each stage gives up one spare wall, and as many stages follow without any.
Breeding::Cycle Breeding::cycle() const {
  const auto [stages, evaluations] = plain_cycle();
  return {stages + 2 * excess_, stretched(static_cast<double>(evaluations))};
}

void Breeding::prepare_stage() {
  if (!unbudgeted_) return;
  if (stage_ == 0) excess_ = std::max(landscape().layout().wall_count() - *problem_.wall_budget, 0);
  landscape().allow_spare_walls(static_cast<int>(std::max<std::int64_t>(excess_ - stage_, 0)));
}

void Breeding::arrived() {
  if (landscape().standing().score > best_of_cycle_.score)
    best_of_cycle_ = {landscape().standing().score, landscape().layout()};
}

void Breeding::declare(Archive& archive) {
  Annealing::declare(archive);
  archive.field("best_of_cycle", best_of_cycle_);
  if (!unbudgeted_) return;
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
