#include "search/curve/curve.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "core/analysis/building_site.hpp"
#include "core/model/prices.hpp"
#include "core/score/reference.hpp"
#include "core/support/random.hpp"
#include "search/cuts/budget_proof.hpp"
#include "search/cuts/scope.hpp"
#include "search/run/driver.hpp"
#include "search/support/stopwatch.hpp"
#include "search/sweep/bounds.hpp"

namespace longmaze {
namespace {

constexpr int curve_passes = 3;

class CurveSearch {
 public:
  CurveSearch(const CurvePlan& plan, CurveState& state, CurveKeeper* keeper)
      : plan_(plan), problem_(plan.settings.problem), state_(state), points_(state.points), keeper_(keeper) {
    for (const int budget : std::span(plan.budgets).subspan(points_.size())) points_.push_back({budget});
    offer(judged(problem_, with_start(problem_, no_walls(problem_))));
    if (plan.settings.first) offer(judged(without_budget(), *plan.settings.first));
    // The run of other settings brings its best, and ends there.
    if (state.run && state.spent.seconds == 0)
      offer(std::exchange(state.run, nullptr)->counted_result().best);
    keep(true);
  }

  std::vector<CurvePoint> trace() {
    const int count = static_cast<int>(points_.size());
    for (int& step = state_.step; !state_.is_finished && step < curve_passes * count && share_spent() < 1;) {
      if (step == (curve_passes - 1) * count && !state_.has_proved) state_.has_proved = prove_small_budgets();
      const bool rises = step / count % 2 == 0;
      const int index = rises ? step % count : count - 1 - step % count;
      if (!state_.run && share_spent() < 1) begin_run(index, rises);
      const bool has_run = state_.run != nullptr;
      if (has_run) complete_run(points_[index]);
      if (is_stopped() && (state_.run || !has_run)) break;
      ++step;
      if (has_run) keep(true);
    }
    state_.spent.seconds = seconds();
    state_.is_finished |= !is_stopped();
    if (!state_.run) return points_;
    // An unfinished run's layout shows only where its later ones will fit too.
    std::vector<CurvePoint> shown = points_;
    const Scored best = state_.run->counted_result().best;
    for (auto& [budget, result] : shown) {
      if (budget >= plan_.budget_of(state_.run->settings().problem) && best.score > result.best.score)
        result.best = best;
    }
    return shown;
  }

 private:
  bool is_open(const CurvePoint& point) const {
    const std::optional<double> target = plan_.limits.target;
    return !point.result.proven() && !(target && in_steps(problem_, point.result.best.score) >= *target);
  }

  bool is_stopped() const { return plan_.stop != nullptr && plan_.stop->is_requested(); }
  double seconds() const { return seconds_before_ + stopwatch_.seconds(); }
  double seconds_left() const {
    if (!plan_.limits.seconds) return 1e18;
    const double saving = keeper_ != nullptr ? keeper_->seconds_to_finish() : 0;
    return *plan_.limits.seconds - std::min(saving, *plan_.limits.seconds / 2) - seconds();
  }

  double share_spent() const {
    if (is_stopped()) return 1;
    const Limits& limits = plan_.limits;
    return std::max(limits.seconds ? 1 - seconds_left() / *limits.seconds : 0,
                    static_cast<double>(state_.spent.evaluations) /
                        static_cast<double>(limits.evaluations.value_or(INT64_MAX)));
  }

  void keep(bool is_news) {
    state_.spent.seconds = seconds();
    if (keeper_ != nullptr) keeper_->keep(state_, is_news);
  }

  Problem without_budget() const { return plan_.problem_at(most_budget); }

  /// Gives a layout to each budget that it fits and improves.
  void offer(const Scored& scored) {
    if (scored.score == blocked) return;
    const std::int64_t spent = plan_.spending(scored.layout);
    for (CurvePoint& point : points_) {
      if (point.budget >= spent && scored.score > point.result.best.score) point.result.best = scored;
    }
  }

  /// The neighbour's layout, without its least missed towers if it has too many.
  std::optional<Layout> start_from(const CurvePoint& neighbour, int budget, double seconds) const {
    const Maze maze = {plan_.problem_at(neighbour.budget), neighbour.result.best.layout};
    if (neighbour.result.best.score == blocked) return std::nullopt;
    if (plan_.spending(maze.layout) <= budget) return maze.layout;
    const Stopwatch watch;
    BuildingSite site(maze, [&] { return is_stopped() || watch.seconds() > seconds; });
    const int excess = static_cast<int>(
        std::min<std::int64_t>(plan_.spending(maze.layout) - budget, maze.layout.tower_count()));
    Sequence standing = site.dismantled(excess, std::int64_t{256} * excess);
    while (plan_.spending(site.layout(standing)) > budget) standing.pop_back();
    return site.score(standing) != blocked ? std::optional(site.layout(standing)) : std::nullopt;
  }

  /// Each proof may take half of the limits that are left. It takes several times as long as the one before
  /// it, so the first that fails is the last. Returns false if it was stopped, and has to go on.
  bool prove_small_budgets() {
    for (const CurvePoint& point : points_) {
      if (point.result.proven()) continue;
      const Problem problem = plan_.problem_at(point.budget);
      if (share_spent() >= 1 || !budget_proof_in_reach(problem)) return !is_stopped();
      BudgetProof proof(problem);
      proof.offer(point.result.best);
      const double last_share = (1 + share_spent()) / 2;
      const std::int64_t before = state_.spent.evaluations;
      while (!proof.is_done() && share_spent() < last_share) {
        proof.step();
        state_.spent.evaluations = before + proof.work();
        if (plan_.on_progress) plan_.on_progress(share_spent(), point.budget);
      }
      if (is_stopped()) {
        state_.spent.evaluations = before;  // it will be made again
        return false;
      }
      if (proof.best().score == blocked) break;
      take(point, {proof.best(), proof.is_done() ? std::optional(proof.best().score) : std::nullopt});
      if (!proof.is_done()) break;
      keep(true);
    }
    return true;
  }

  /// What proven budgets leave over goes to the others. So does a share of the time that would not pay for
  /// setting up a run.
  void begin_run(int index, bool rises) {
    if (!is_open(points_[index])) return;
    const int count = static_cast<int>(points_.size());
    const auto ahead = rises ? std::span(points_).subspan(index) : std::span(points_).first(index + 1);
    const auto open = [&](const CurvePoint& point) { return is_open(point); };
    const std::int64_t runs_left =
        std::ranges::count_if(ahead, open) +
        (curve_passes - 1 - state_.step / count) * std::ranges::count_if(points_, open);
    owed_seconds_ += (seconds_left() - owed_seconds_) / static_cast<double>(runs_left);
    if (owed_seconds_ < std::min(2 * overhead_, seconds_left() / 2)) return;

    const Stopwatch setting_up;
    const double share = std::exchange(owed_seconds_, 0);
    RunSettings settings = plan_.settings;
    settings.problem = plan_.problem_at(points_[index].budget);
    settings.seed = static_cast<std::int64_t>(derive_seed(settings.seed, state_.step) >> 1);
    const CurvePoint& neighbour = points_[std::clamp(index + (rises ? -1 : 1), 0, count - 1)];
    settings.first = start_from(neighbour, points_[index].budget, share / 2);
    if (is_stopped()) return;
    state_.run = std::make_unique<Run>(settings);
    Limits& limits = state_.run->limits = plan_.limits;
    if (limits.seconds) limits.seconds = std::max(share - setting_up.seconds(), share / 4);
    if (limits.evaluations)
      limits.evaluations = (*limits.evaluations - state_.spent.evaluations + runs_left - 1) / runs_left;
  }

  void complete_run(const CurvePoint& point) {
    Run& run = *state_.run;
    const auto on_pause = [&] {
      keep(false);
      if (plan_.on_progress) plan_.on_progress(share_spent(), point.budget);
    };
    if (Driver{.threads = plan_.threads, .stop = plan_.stop, .on_pause = on_pause}.drive(run) ==
            Ending::stopped ||
        is_stopped())
      return;
    const Stopwatch ending;
    // On a large board the last pass takes about a second, which a short run cannot spare.
    const bool has_time = run.limits.seconds.value_or(1e18) > std::min(first_overhead_ * 10, 2.0);
    take(point, has_time ? run.result() : run.counted_result());
    overhead_ = std::max(first_overhead_, has_time ? 0 : ending.seconds());
    state_.spent.evaluations += run.evaluations();
    state_.run.reset();
  }

  void take(const CurvePoint& point, const Result& found) {
    offer(found.best);
    for (CurvePoint& smaller : points_) {
      std::optional<Score>& bound = smaller.result.upper_bound;
      if (smaller.budget <= point.budget) bound = tighter(bound, found.upper_bound);
      if (bound && smaller.result.best.score > bound)
        throw std::logic_error("a layout scores more than a proven bound; please report this problem");
    }
  }

  const CurvePlan& plan_;
  const Problem& problem_;
  CurveState& state_;
  std::vector<CurvePoint>& points_;
  CurveKeeper* keeper_;
  Stopwatch stopwatch_;
  double seconds_before_ = state_.spent.seconds;
  double first_overhead_ =
      1e-7 * problem_.size.cells() * std::max(problem_.legs(), 1);  // a guess, in seconds
  double overhead_ = first_overhead_;                               // what a run costs beside its search
  double owed_seconds_ = 0;
};

}  // namespace

std::vector<CurvePoint> trace_curve(const CurvePlan& plan, CurveState& state, CurveKeeper* keeper) {
  return CurveSearch(plan, state, keeper).trace();
}

}  // namespace longmaze
