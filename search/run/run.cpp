#include "search/run/run.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "core/score/reference.hpp"
#include "core/support/random.hpp"
#include "search/chain/lazy_chain.hpp"
#include "search/local/finish.hpp"
#include "search/local/tidy.hpp"
#include "search/strategies/entrance.hpp"
#include "search/strategies/methods.hpp"
#include "search/strategies/registry.hpp"
#include "search/sweep/bounds.hpp"

namespace longmaze {
namespace {

/// Short rounds let a short run stop soon after its target; long ones keep sharing cheap.
std::int64_t round_after(std::int64_t evaluations) {
  return evaluations + std::clamp<std::int64_t>(evaluations / 8, 1 << 12, 1 << 20);
}

Scored confirmed(const Problem& problem, Scored scored) {
  if (judge(problem, scored.layout).score == scored.score) return scored;
  throw std::logic_error("the reference scorer does not confirm the best layout; please report this run");
}

Result checked(Result result) {
  if (!result.upper_bound || result.best.score <= *result.upper_bound) return result;
  throw std::logic_error("a layout scores more than a proven bound; please report this run");
}

}  // namespace

Run::Run(RunSettings settings, Island island)
    : settings_(std::move(settings)), island_(island), round_end_(round_after(0)) {
  require_searchable(settings_.problem);
  settings_.automatic = settings_.config.strategy() == "auto";
  choose_strategy();

  // A layout that scores 0 has nothing to offer, and its start may lie on the goal, which no grid can show.
  if (settings_.first && judge(settings_.problem, *settings_.first).score == 0) settings_.first.reset();
  make_chains();
  if (settings_.first) remember(judged(settings_.problem, *settings_.first));
  if (best_score() != blocked) trace_.add({{0, 0, in_steps(settings_.problem, best_score())}});
}

void Run::choose_strategy() {
  if (settings_.automatic)
    settings_.config =
        settings_.config.with_strategy("auto").with_strategy(strongest_strategy(settings_.problem));
}

std::unique_ptr<Strategy> Run::make_chain(int worker) const {
  const MakeChain make = find_strategy(settings_.config.strategy()).make;
  const ChainSetup setup = {settings_.problem, settings_.config, derive_seed(settings_.seed, worker), worker,
                            settings_.workers, settings_.memory, origin_ ? origin_ : settings_.first};
  return settings_.problem.border_entrance ? make_entrance_search(setup, make) : make(setup);
}

// The first is made at once, so that a strategy which does not fit is refused before any work.
void Run::make_chains() {
  upper_bound_ = counting_bound(settings_.problem);
  chains_.resize(settings_.workers);
  chains_.front().strategy = make_chain(0);
  for (int worker = 1; worker < settings_.workers; ++worker)
    chains_[worker].strategy = make_lazy_chain([this, worker] { return make_chain(worker); });
}

std::int64_t Run::evaluations() const {
  std::int64_t total = absorbed_evaluations_;
  for (const Chain& chain : chains_) total += chain.evaluations;
  return total;
}

Score Run::best_score() const {
  Score score = layouts_.empty() ? blocked : layouts_.front().score;
  for (const Chain& chain : chains_) score = std::max(score, chain.strategy->best_score());
  return score;
}

std::optional<Score> Run::target() const {
  if (!limits.target) return std::nullopt;
  return static_cast<Score>(std::min(std::ceil((*limits.target - 0.005) * unit_), 0x1p60));
}

Scored Run::best() const {
  const Score score = best_score();
  if (!layouts_.empty() && layouts_.front().score == score) return layouts_.front();
  const auto holds_it = [&](const Chain& chain) { return chain.strategy->best_score() == score; };
  return std::ranges::find_if(chains_, holds_it)->strategy->best();
}

bool Run::has_spent_its_budget() const {
  return (limits.seconds && seconds >= *limits.seconds) ||
         (limits.evaluations && evaluations() >= *limits.evaluations);
}

std::optional<Score> Run::tightest_bound() const {
  std::optional<Score> bound = upper_bound_;
  for (const Chain& chain : chains_) bound = tighter(bound, chain.strategy->bound());
  return bound;
}

Result Run::counted_result() const {
  if (Scored found = best(); found.score != blocked && found.layout != untidied_) {
    tidy_ = tidied(settings_.problem, found);
    untidied_ = found.layout;
    // A gain from dropping walls is no counted work, and would make results depend on when they were saved.
    tidy_ = confirmed(settings_.problem, tidy_.score == found.score ? tidy_ : found);
  }
  return checked({tidy_, tightest_bound()});
}

const Result& Run::result() const {
  // The last pass takes too long for every checkpoint.
  const bool has_ended = has_spent_its_budget() || (limits.target && best_score() >= *target());
  if (const Scored found = best();
      has_ended && found.score != blocked && found.score != tightest_bound() && found.layout != unfinished_) {
    Scored better = confirmed(settings_.problem, finished(settings_.problem, found));
    unfinished_ = found.layout;
    if (better.score >= finished_.score) finished_ = std::move(better);
  }
  const bool is_finished = finished_.score > best_score() || (has_ended && best().layout == unfinished_);
  return result_ = is_finished ? checked({finished_, tightest_bound()}) : counted_result();
}

void Run::remember(const Scored& scored) {
  if (scored.score == blocked || std::ranges::count(layouts_, scored.layout, &Scored::layout) > 0) return;
  layouts_.insert(std::ranges::upper_bound(layouts_, scored.score, std::greater(), &Scored::score), scored);
  if (layouts_.size() > layouts_kept) layouts_.pop_back();
}

void Run::share_best() {
  for (const Chain& chain : chains_) {
    if (!layouts_.empty() && layouts_.front().score > chain.strategy->best_score()) {
      chain.strategy->adopt(layouts_.front());
    }
  }
}

bool Run::absorb(const Run& other) {
  merged_ = all_work();
  const bool repeats = merged_.add(other.all_work());
  for (const Scored& scored : other.layouts_) remember(scored);
  for (const Chain& chain : other.chains_) remember(chain.strategy->best());
  upper_bound_ = tighter(upper_bound_, other.tightest_bound());
  remember(other.result().best);
  remember(finished_);
  absorbed_evaluations_ += merged_.total().evaluations - evaluations();
  seconds = merged_.total().seconds;
  share_best();
  if (best_score() != blocked)
    trace_.add({{evaluations(), seconds, in_steps(settings_.problem, best_score())}});
  return repeats;
}

std::vector<std::int64_t> Run::quotas() const {
  const std::int64_t budget = limits.evaluations.value_or(most_evaluations) - absorbed_evaluations_;
  const auto cost_of = [&](std::int64_t level) {
    std::int64_t total = 0;
    for (const Chain& chain : chains_) total += std::max(chain.evaluations, level);
    return total;
  };
  std::int64_t level = 0;
  for (std::int64_t step = std::int64_t{1} << 60; step > 0; step /= 2) {
    if (level + step <= budget / settings_.workers && cost_of(level + step) <= budget) level += step;
  }
  std::vector<std::int64_t> quotas;
  std::int64_t rest = budget - cost_of(level);
  for (const Chain& chain : chains_) {
    const bool one_more = chain.evaluations <= level && rest-- > 0;
    quotas.push_back(std::max(chain.evaluations, level) + (one_more ? 1 : 0));
  }
  return quotas;
}

bool Run::is_satisfied(int worker) const {
  const Strategy& strategy = *chains_[worker].strategy;
  const std::optional<Score> optimum =
      settings_.automatic ? tighter(upper_bound_, strategy.bound()) : std::nullopt;
  const std::optional<Score> enough = tighter(target(), optimum);
  return enough && std::max(strategy.best_score(), finished_.score) >= *enough;
}

void Run::advance(int worker, std::int64_t evaluations, const std::function<double()>& now) {
  Chain& chain = chains_[worker];
  const Score before = chain.strategy->best_score();
  chain.evaluations += chain.strategy->advance(evaluations);
  const Score after = chain.strategy->best_score();
  if (after > before)
    chain.found.push_back({chain.evaluations * settings_.workers, now(), static_cast<double>(after) / unit_});
}

void Run::collect() {
  for (Chain& chain : chains_) trace_.add(std::exchange(chain.found, {}));
  if (std::ranges::any_of(chains_, [&](const Chain& chain) { return chain.evaluations < round_end_; }))
    return;
  for (const Chain& chain : chains_) {
    if (layouts_.size() < layouts_kept || chain.strategy->best_score() > layouts_.back().score) {
      remember(chain.strategy->best());
    }
    upper_bound_ = tighter(upper_bound_, chain.strategy->bound());
  }
  if (settings_.config.get<bool>("share")) share_best();
  round_end_ = round_after(round_end_);
}

}  // namespace longmaze
