// All the methods that suit a problem, in short turns. The closer a search stands to the best, the more turns
// it gets.
#include <algorithm>

#include "core/formats/json.hpp"
#include "core/score/reference.hpp"
#include "core/support/random.hpp"
#include "search/local/coarse.hpp"
#include "search/local/tidy.hpp"
#include "search/strategies/methods.hpp"
#include "search/strategies/registry.hpp"
#include "search/support/portable_math.hpp"
#include "search/sweep/bounds.hpp"

namespace longmaze {
namespace {

struct MixTuning {
  /// In rough microseconds. Turns are short so that all workers go at much the same pace.
  double turn = 1000;
  std::int64_t first_turn = 500;  // in evaluations, so that a short run tries every method
  double between_tidyings = 30;   // for each cell
  /// A search's weight halves with each so much that it is behind the best one, down to the least.
  double halving_gap = 0.025;
  double least_weight = 1.0 / 48;
};
constexpr MixTuning mix_tuning;

class Mix final : public Strategy {
 public:
  explicit Mix(const ChainSetup& setup)
      : problem_(setup.problem),
        seed_(setup.seed),
        worker_(setup.worker),
        workers_(setup.workers),
        memory_(setup.memory),
        first_(setup.first) {
    for (Method& method : methods_for(problem_)) {
      // Each worker would prove the same.
      if (method.role != Method::Role::proof || worker_ == 0) parts_.push_back({std::move(method)});
    }
    const Layout layout = with_start(problem_, first_.value_or(no_walls(problem_)));
    const std::optional<Score> score = judge(problem_, layout).score;
    // A free start that scores 0 may lie on the goal, which no grid can show.
    if (score && (*score > 0 || !problem_.has_free_start())) best_ = {*score, layout};
  }

  std::int64_t advance(std::int64_t evaluations) override {
    if (left_ == 0) {
      next_turn();
      return 1;
    }
    Part& part = parts_[turn_];
    const std::int64_t done = part.chain->advance(std::min(evaluations, left_));
    left_ -= done;
    part.evaluations += done;
    if (!part.method.is_relaxed && part.chain->best_score() > part.seen) take_best_of(part);
    return done;
  }

  Score best_score() const override { return best_.score; }
  Scored best() const override { return best_; }
  void adopt(const Scored& better) override { best_ = better; }
  Readings readings() const override {
    return parts_[turn_].chain ? parts_[turn_].chain->readings() : Readings();
  }

  std::optional<Score> bound() const override {
    std::optional<Score> tightest;
    for (const Part& part : parts_) {
      if (part.chain && part.method.bound_holds) tightest = tighter(tightest, part.chain->bound());
    }
    return tightest;
  }

  Json save() const override {
    Json state = {{"turn", turn_}, {"left", left_}, {"best", scored_to_json(problem_, best_)}};
    for (const Part& part : parts_) {
      state["methods"][part.method.name] = {{"evaluations", part.evaluations},
                                            {"new_bests", part.new_bests},
                                            {"record", part.record},
                                            {"seen", part.seen},
                                            {"begun", part.begun},
                                            {"due", part.due},
                                            {"clock", part.clock},
                                            {"state", part.chain ? part.chain->save() : Json()}};
    }
    return state;
  }

  void load(const Json& state) override {
    best_ = scored_from_json(problem_, member(state, "best"));
    for (Part& part : parts_) {
      const Json& stored = member(member(state, "methods"), part.method.name);
      part.evaluations = integer_at(stored, "evaluations");
      part.new_bests = integer_at(stored, "new_bests");
      part.record = integer_at(stored, "record", blocked);
      part.seen = integer_at(stored, "seen", blocked);
      part.begun = integer_at(stored, "begun");
      part.due = integer_at(stored, "due");
      part.clock = number_at(stored, "clock");
      part.chain.reset();
      if (!has_value(stored, "state")) continue;
      begin(part);
      part.chain->load(member(stored, "state"));
    }
    turn_ = integer_at(state, "turn", 0, std::ssize(parts_) - 1);
    left_ = integer_at(state, "left", 0, parts_[turn_].chain ? INT32_MAX : 0);
  }

 private:
  struct Part {
    Method method;
    std::unique_ptr<Strategy> chain;  // from its first turn on
    std::int64_t evaluations = 0;
    std::int64_t new_bests = 0;
    Score record = blocked;  // the best score that it has led to
    Score seen = blocked;    // its chain's best score, when that was last looked at
    std::int64_t begun = 0;  // the evaluations before its present chain
    std::int64_t due = 0;    // those before which its best layout is not taken
    double clock = 0;        // its turns, each divided by its share at the time. The earliest goes next
  };

  void begin(Part& part) {
    const bool is_polish = part.method.role == Method::Role::polish && best_.score != blocked;
    const std::uint64_t seed = derive_seed(seed_, (&part - parts_.data()) + parts_.size() * part.begun);
    std::optional<Layout> first = is_polish ? best_.layout : first_;
    if (first && (part.method.scale > 1 || !judge(part.method.problem, *first).score)) first.reset();
    part.chain =
        find_strategy(part.method.config.strategy())
            .make({part.method.problem, part.method.config, seed, worker_, workers_, memory_, first});
  }

  void take_best_of(Part& part) {
    part.seen = part.chain->best_score();
    if (!part.method.is_relaxed && part.seen <= best_.score) {
      part.record = std::max(part.record, part.seen);
      return;
    }
    Scored found = part.chain->best();
    if (part.method.scale > 1)
      found.layout = enlarged(problem_, part.method.scale, {part.method.problem, found.layout});
    if (part.method.is_relaxed) found = under_real_rules(std::move(found.layout));
    part.record = std::max(part.record, found.score);
    if (found.score <= best_.score) return;
    best_ = std::move(found);
    ++part.new_bests;
  }

  Scored under_real_rules(Layout layout) const {
    Problem unlimited = problem_;
    if (problem_.wall_budget) unlimited.wall_budget = problem_.size.cells();
    Scored scored = judged(unlimited, std::move(layout));
    if (problem_.wall_budget && scored.layout.wall_count() > *problem_.wall_budget)
      scored = tidied(unlimited, std::move(scored));
    return scored.layout.wall_count() <= problem_.wall_budget.value_or(INT32_MAX) ? scored : Scored();
  }

  double share_of(const Part& part) const {
    if (part.method.role != Method::Role::search) return part.method.share;
    Score lead = 1;
    for (const Part& other : parts_)
      lead = std::max(lead, other.method.role == Method::Role::search ? other.record : 0);
    const auto weight_of = [&](const Part& one) {
      if (one.method.role != Method::Role::search) return 0.0;
      const double gap = 1 - static_cast<double>(one.record) / static_cast<double>(lead);
      return one.method.share *
             std::max(geometric_between(1, 0.5, std::min(gap / mix_tuning.halving_gap, 20.0)),
                      mix_tuning.least_weight);
    };
    double total = 0;
    for (const Part& other : parts_) total += weight_of(other);
    return weight_of(part) / total;
  }

  /// On a large map one polish takes long, and the best layout may meanwhile leave it far behind.
  bool is_stale_polish(const Part& part) const {
    if (part.method.role != Method::Role::polish) return false;
    const auto length =
        static_cast<std::int64_t>(part.method.config.get<double>("cycle")) * problem_.count(Terrain::open);
    const bool is_behind = best_.score > part.seen + part.seen / 50;
    return part.evaluations - part.begun >= (is_behind ? std::min(length, part.begun / 2) : length);
  }

  void next_turn() {
    Part& last = parts_[turn_];
    if (last.method.is_relaxed && last.chain && last.chain->best_score() > last.seen &&
        last.evaluations >= last.due) {
      take_best_of(last);
      const auto pause =
          static_cast<std::int64_t>(mix_tuning.between_tidyings * problem_.size.cells() / last.method.cost);
      if (last.method.problem.wall_budget != problem_.wall_budget)
        last.due = last.evaluations + std::min(pause, last.evaluations / 8);
    }
    turn_ = std::ranges::min_element(parts_, {}, &Part::clock) - parts_.begin();
    Part& part = parts_[turn_];
    part.clock += 1 / share_of(part);
    left_ = 1 + std::min(static_cast<std::int64_t>(mix_tuning.turn / part.method.cost),
                         mix_tuning.first_turn + part.evaluations);
    if (is_stale_polish(part)) {
      part.begun = part.evaluations;
      part.chain.reset();
    }
    if (!part.chain) begin(part);
    if (part.method.role == Method::Role::proof && best_.score > part.chain->best_score())
      part.chain->adopt(best_);
    if (!part.method.is_relaxed && part.chain->best_score() > part.seen) take_best_of(part);
  }

  const Problem& problem_;
  std::uint64_t seed_;
  int worker_;
  int workers_;
  std::int64_t memory_;
  std::optional<Layout> first_;
  std::vector<Part> parts_;
  std::ptrdiff_t turn_ = 0;
  std::int64_t left_ = 0;
  Scored best_;
};

}  // namespace

StrategyKind mix_kind() {
  return {"mix",
          "all methods that suit the problem in turns, with most time for those that lead",
          {},
          make_chain<Mix>};
}

}  // namespace longmaze
