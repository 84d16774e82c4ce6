#include "search/curve/curve.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "core/analysis/order.hpp"
#include "core/score/reference.hpp"
#include "core/support/error.hpp"
#include "core/support/quantities.hpp"
#include "core/support/random.hpp"
#include "core/support/words.hpp"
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
  explicit CurveSearch(const CurvePlan& plan) : plan_(plan), points_(plan.budgets.size()) {
    for (std::size_t index = 0; index < points_.size(); ++index) points_[index].budget = plan.budgets[index];
    const Problem& problem = plan.settings.problem;
    offer(with_start(problem, no_walls(problem)));
    if (plan.settings.first) offer(*plan.settings.first);
  }

  std::vector<CurvePoint> points() {
    const int count = static_cast<int>(points_.size());
    for (int step = 0; step < curve_passes * count && share_spent() < 1; ++step) {
      if (step == (curve_passes - 1) * count) prove_small_budgets();
      const bool rises = step / count % 2 == 0;
      const int index = rises ? step % count : count - 1 - step % count;
      if (!is_open(points_[index]) || share_spent() >= 1) continue;
      // What proven budgets leave over goes to the others.
      const auto ahead = rises ? std::span(points_).subspan(index) : std::span(points_).first(index + 1);
      const auto open = [&](const CurvePoint& point) { return is_open(point); };
      const std::int64_t runs_left = std::ranges::count_if(ahead, open) +
                                     (curve_passes - 1 - step / count) * std::ranges::count_if(points_, open);
      search(points_[index], points_[std::clamp(index + (rises ? -1 : 1), 0, count - 1)], step, runs_left);
    }
    return points_;
  }

 private:
  bool is_open(const CurvePoint& point) const {
    const std::optional<double> target = plan_.limits.target;
    return !point.result.proven() &&
           !(target && in_steps(plan_.settings.problem, point.result.best.score) >= *target);
  }

  double share_spent() const {
    if (plan_.stop != nullptr && plan_.stop->is_requested()) return 1;
    const Limits& limits = plan_.limits;
    return std::max(limits.seconds ? stopwatch_.seconds() / *limits.seconds : 0,
                    limits.evaluations
                        ? static_cast<double>(evaluations_) / static_cast<double>(*limits.evaluations)
                        : 0);
  }

  /// Gives a layout to each budget that it fits and improves.
  void offer(const Layout& layout) {
    Problem problem = plan_.settings.problem;
    problem.wall_budget.reset();
    const Score score = judge(problem, layout).score.value_or(blocked);
    const int towers = layout.tower_count();
    for (CurvePoint& point : points_) {
      if (point.budget >= towers && score > point.result.best.score) point.result.best = {score, layout};
    }
  }

  /// The neighbour's layout, without its least missed towers if it has too many.
  static std::optional<Layout> start_from(const Problem& problem, const CurvePoint& neighbour) {
    if (neighbour.result.best.score == blocked) return std::nullopt;
    Layout layout = neighbour.result.best.layout;
    const int excess = layout.tower_count() - problem.wall_budget.value_or(0);
    if (excess > 0) {
      const std::vector<Tower> towers = cheapest_last({problem, layout}, excess);
      for (const Tower& tower : std::span(towers).last(excess)) layout.demolish(tower);
    }
    return judge(problem, layout).score ? std::optional(layout) : std::nullopt;
  }

  /// Each proof may take half of the limits that are left. It takes several times as long as the one before
  /// it, so the first that fails is the last.
  void prove_small_budgets() {
    Problem problem = plan_.settings.problem;
    for (const CurvePoint& point : points_) {
      if (point.result.proven()) continue;
      problem.wall_budget = point.budget;
      if (share_spent() >= 1 || !budget_proof_in_reach(problem)) return;
      BudgetProof proof(problem);
      proof.offer(point.result.best);
      const double last_share = (1 + share_spent()) / 2;
      for (const std::int64_t before = evaluations_; !proof.is_done() && share_spent() < last_share;) {
        proof.step();
        evaluations_ = before + proof.work();
      }
      if (proof.best().score == blocked) return;
      take(point, {proof.best(), proof.is_done() ? std::optional(proof.best().score) : std::nullopt});
      if (!proof.is_done()) return;
    }
  }

  void search(const CurvePoint& point, const CurvePoint& neighbour, int step, std::int64_t runs_left) {
    RunSettings settings = plan_.settings;
    settings.problem.wall_budget = point.budget;
    settings.seed = static_cast<std::int64_t>(derive_seed(settings.seed, step) >> 1);
    settings.first = start_from(settings.problem, neighbour);
    Run run(settings);
    run.limits = plan_.limits;
    if (run.limits.seconds)
      run.limits.seconds = (*run.limits.seconds - stopwatch_.seconds()) / static_cast<double>(runs_left);
    if (run.limits.evaluations)
      run.limits.evaluations = (*run.limits.evaluations - evaluations_ + runs_left - 1) / runs_left;
    Driver driver{.threads = plan_.threads};
    driver.stop = plan_.stop;
    if (plan_.on_progress) driver.on_pause = [&] { plan_.on_progress(share_spent(), point.budget); };
    driver.drive(run);
    evaluations_ += run.evaluations();
    take(point, run.result());
  }

  void take(const CurvePoint& point, const Result& found) {
    if (found.best.score != blocked) offer(found.best.layout);
    for (CurvePoint& smaller : points_) {
      std::optional<Score>& bound = smaller.result.upper_bound;
      if (smaller.budget <= point.budget) bound = tighter(bound, found.upper_bound);
      if (bound && smaller.result.best.score > bound)
        throw std::logic_error("a layout scores more than a proven bound; please report this problem");
    }
  }

  const CurvePlan& plan_;
  std::vector<CurvePoint> points_;
  Stopwatch stopwatch_;
  std::int64_t evaluations_ = 0;
};

}  // namespace

std::vector<int> parse_budgets(std::string_view text) {
  constexpr int most = largest_search_side * largest_search_side;
  std::set<int> budgets;
  for (const std::string_view range : split(text, ',')) {
    const std::vector<std::string_view> stepped = split(range, ':');
    const std::vector<std::string_view> ends = split(stepped.front(), '-');
    if (stepped.size() > 2 || ends.size() > 2 || trim(ends.front()).empty() || trim(ends.back()).empty())
      throw InputError("'{}' is no range of budgets; write 1-40, 10-150:10 or 5,10,20", printable(range));
    const std::int64_t first = parse_integer(trim(ends.front()), 0, most);
    const std::int64_t last = parse_integer(trim(ends.back()), first, most);
    const std::int64_t step = stepped.size() == 2 ? parse_integer(trim(stepped.back()), 1, most) : 1;
    for (std::int64_t budget = first; budget <= last; budget += step)
      budgets.insert(static_cast<int>(budget));
    if (std::ssize(budgets) > most_budgets)
      throw InputError("the limit is {} budgets; take steps, as in 100-5000:100", most_budgets);
  }
  return {budgets.begin(), budgets.end()};
}

std::vector<CurvePoint> trace_curve(const CurvePlan& plan) { return CurveSearch(plan).points(); }

}  // namespace longmaze
