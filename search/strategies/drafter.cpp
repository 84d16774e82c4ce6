#include "search/strategies/drafter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "search/copies/copy.hpp"
#include "search/local/landscape.hpp"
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
  double boredom = 0.12;  // a plan's discount, for the root of the times that it has been taken
  std::size_t most_plans = 32;
};
constexpr DraftTuning draft_tuning;

Problem problem_to_draft(const Problem& problem) { return with_plain_moves(without_limits(problem)); }

/// A plan's parts have farther to go on a larger map.
double work_for(double open_cells) { return open_cells * std::sqrt(open_cells / 400); }

/// The share of the full length, and of the tries, that a draft has.
double maturity_of(std::int64_t draft) {
  const double share = static_cast<double>(draft) / draft_tuning.full_length_at;
  return std::min(share, std::sqrt(std::sqrt(share)));
}

}  // namespace

bool takes_drafts(const Problem& problem) {
  const int open = problem.count(Terrain::open);
  const double density =
      problem.legs() > 1 ? draft_tuning.least_density : draft_tuning.least_density_for_one_leg;
  return problem.has_plain_walls() && problem.budget_binds() && open <= draft_tuning.most_cells &&
         *problem.wall_budget >= density * open && is_corridor_map(problem_to_draft(problem));
}

Drafter::Drafter(const Problem& problem, double effort, int tries)
    : problem_(problem_to_draft(problem)),
      budget_(*problem.wall_budget),
      full_length_(effort * work_for(problem.count(Terrain::open))),
      tries_(tries),
      squeeze_(draft_tuning.first_squeeze) {}

std::int64_t Drafter::tries_of(std::int64_t draft) const {
  return 1 + static_cast<std::int64_t>((tries_ - 1) * maturity_of(draft));
}

std::int64_t Drafter::try_length_of(std::int64_t draft) const {
  return 1 + static_cast<std::int64_t>(full_length_ * maturity_of(draft)) / tries_of(draft);
}

void Drafter::begin(std::uint64_t seed) {
  seed_ = static_cast<std::int64_t>(seed >> 32);
  left_ = length_of(++count_);
}

std::int64_t Drafter::advance(std::int64_t evaluations) {
  if (!try_) make_try();
  const std::int64_t done = try_->advance(std::min(evaluations, (left_ - 1) % try_length_of(count_) + 1));
  left_ -= done;
  if (done > 0 && left_ % try_length_of(count_) == 0) enter(std::exchange(try_, nullptr)->best());
  return done;
}

void Drafter::make_try() {
  Config config = tuned("cull", {"cull=0.03", "hot=2.6", "cold=0.5", "release=1.13"});
  // A lone try chooses among a few sketches by itself. One of several holds on to its own.
  config.set(tries_ == 1 ? "population=3" : "population=1");
  config.set(tries_ == 1 ? "hold=0" : "hold=0.3");
  config.set(fmt::format("squeeze={}", squeeze_ / 100.0));
  try_ = find_strategy("cull").make({.problem = problem_,
                                     .config = config,
                                     .seed = derive_seed(seed_, (left_ - 1) / try_length_of(count_)),
                                     .first_cycle = try_length_of(count_)});
}

void Drafter::enter(Scored found) {
  if (found.score == blocked) found = {0, no_walls(problem_)};
  const std::int64_t name = namer_.name_of(found.layout);
  auto plan = std::ranges::find(plans_, name, &Plan::name);
  if (plan == plans_.end()) plan = plans_.insert(plan, {name});
  if (found.score > plan->score)
    std::tie(plan->score, plan->layout) = std::pair(found.score, std::move(found.layout));
}

Layout Drafter::take() {
  Plan& plan = *std::ranges::max_element(plans_, {}, [&](const Plan& one) {
    return static_cast<double>(one.score) / (1 + draft_tuning.boredom * std::sqrt(one.taken));
  });
  ++plan.taken;
  Layout layout = tidied(problem_, {std::exchange(plan.score, blocked), std::move(plan.layout)}).layout;
  std::ranges::stable_sort(plans_, std::greater(),
                           [](const Plan& one) { return std::pair(one.taken, one.score); });
  plans_.resize(std::min(plans_.size(), draft_tuning.most_plans));
  const bool has_too_many = layout.wall_count() > draft_tuning.walls_wanted * budget_;
  squeeze_ = std::clamp(squeeze_ + (has_too_many ? 1 : -1) * draft_tuning.squeeze_step,
                        draft_tuning.least_squeeze, draft_tuning.most_squeeze);
  return layout;
}

void Drafter::declare(Archive& archive) {
  archive.field("count", count_, 0, INT32_MAX);
  archive.list("plans", plans_, [&](Archive& inner, Plan& plan) {
    inner.field("name", plan.name);
    inner.field("taken", plan.taken, 0, count_);
    inner.field("score", plan.score, blocked);
    if (plan.score != blocked) inner.field("layout", plan.layout);
  });
  archive.field("squeeze", squeeze_, draft_tuning.least_squeeze, draft_tuning.most_squeeze);
  archive.field("seed", seed_);
  archive.field("left", left_, 0, length_of(count_));
  bool is_trying = try_ != nullptr;
  archive.field("is_trying", is_trying);
  if (archive.is_loading()) is_trying ? make_try() : try_.reset();
  if (is_trying) archive.field("try", *try_);
}

}  // namespace longmaze
