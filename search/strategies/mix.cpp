// The scheduler of `auto`: all the methods that suit a problem, and the same again on each of its simpler
// copies, in short turns. The closer a search or copy stands to the best, the more turns it gets. What it
// finds is polished, and it stands by what the polish makes of that.
#include <algorithm>
#include <cmath>
#include <utility>

#include "core/score/reference.hpp"
#include "core/support/random.hpp"
#include "search/chain/archive.hpp"
#include "search/copies/carrier.hpp"
#include "search/strategies/methods.hpp"
#include "search/strategies/registry.hpp"
#include "search/strategies/shares.hpp"
#include "search/sweep/bounds.hpp"

namespace longmaze {
namespace {

struct MixTuning {
  double turn = 1000;            // in rough microseconds
  std::int64_t first_turn = 60;  // in evaluations, so that a short run tries every method
  double runner_up_pause = 30;   // in makings of a chain, before a copy without a new best shows a runner-up
  double first_polish = 16;      // in turns; before that it has nothing to work on
  double starts_before_polish = 100;  // and so many times the making of a chain
  double first_polish_gain = 0.06;
  double polishes_per_doubling = 3;
};
constexpr MixTuning mix_tuning;

class Mix final : public ArchivedStrategy {
 public:
  explicit Mix(const ChainSetup& setup) : ArchivedStrategy(setup.problem), setup_(setup) {
    std::vector<Method> methods = methods_for(problem_);
    for (Copy& copy : methods.size() > 1 ? copies_of(problem_) : Copies())
      parts_.push_back({method_for(copy), std::move(copy)});
    const auto polish = std::ranges::find(methods, Method::Role::polish, &Method::role);
    unit_price_ = price_of({polish == methods.end() ? methods.front() : *polish});
    if (!parts_.empty() && parts_.front().copy->is_enough()) methods.clear();
    for (const Method& method : methods) {
      // Each worker would prove the same.
      if (method.role != Method::Role::proof || setup.worker == 0) parts_.push_back({method});
      if (method.role == Method::Role::polish)
        parts_.back().clock = mix_tuning.first_polish + mix_tuning.starts_before_polish * start_turns_;
    }
    for (Part& part : parts_) {
      part.form = {part.method.share, part.method.trial_turns};
      if (part.method.role == Method::Role::search) forms_.push_back(&part.form);
    }
    const Scored first = carrier_.scored(setup.first_or_bare());
    // A free start that scores 0 may lie on the goal, which no grid can show.
    if (first.score > 0 || problem_.kind() == Kind::box || !problem_.has_free_start()) best_ = first;
  }

  /// Proposals differ in cost a hundredfold, and workers wait for each other at equal counts. So work counts
  /// as the proposals of a polish that it is worth, and is paid for once it is done.
  std::int64_t advance(std::int64_t evaluations) override {
    if (debt_ >= unit_price_) return pay(std::min(evaluations, debt_ / unit_price_));
    if (is_between_turns()) {
      next_turn();
      return 0;
    }
    const std::int64_t price = present_price();
    const std::int64_t done =
        work((std::min<std::int64_t>(evaluations, 1 << 24) * unit_price_ - debt_ + price - 1) / price);
    debt_ += done * price;
    return done == 0 ? 0 : pay((debt_ - price) / unit_price_);
  }

  Score best_score() const override { return best_.score; }
  Scored best() const override { return best_; }
  Scored runner_up(Random& random) const override {
    const Part& leader =
        *std::ranges::max_element(parts_, {}, [](const Part& part) { return part.form.record; });
    return leader.form.record == blocked ? Scored() : carried_back(leader, leader.chain->runner_up(random));
  }
  void adopt(const Scored& better) override {
    best_ = better;
    const Part& part = parts_.front();
    if (!part.chain || !part.copy || !part.copy->is_enough()) return;
    // No polish is left here to work on it.
    if (const auto layout = carried_over(*part.copy, better.layout))
      part.chain->adopt({better.score, *layout});
  }
  Readings readings() const override {
    return parts_[turn_].chain ? parts_[turn_].chain->readings() : Readings();
  }

  std::optional<Score> bound() const override {
    std::optional<Score> tightest;
    for (const Part& part : parts_) {
      if (part.chain && (!part.copy || part.copy->bounds_original))
        tightest = tighter(tightest, part.chain->bound());
    }
    return tightest;
  }

 private:
  struct Part {
    Method method;
    std::optional<Copy> copy;
    std::unique_ptr<Strategy> chain;  // from its first turn on; a Mix for a copy
    std::int64_t evaluations = 0;
    Form form;
    std::int64_t new_bests = 0;
    std::int64_t accepted = 0;   // by its chain, before its last turn
    std::int64_t last_turn = 0;  // its evaluations
    double acceptance = 0.1;     // lately
    double clock = 0;            // its turns, each divided by its share at the time. The earliest goes next
    // Of a search or copy:
    Score seen = blocked;       // its chain's best score, when that was last looked at
    std::int64_t due = 0;       // the turn before which it is not looked at again
    Scored find;                // its best layout under this problem's rules, until a polish takes it
    Score best_find = blocked;  // also of those that have been taken
    double lift = 0;            // the factor by which the last polish raised its find; 0 before the first
    // Of a polish:
    std::int64_t length = 0;  // the evaluations of its present chain
    std::int64_t end = 0;     // the evaluations at which that is through
    int client = -1;          // the part whose find it has
    Score input = blocked;
    double gain = mix_tuning.first_polish_gain;
  };

  void declare(Archive& archive) override {
    archive.field("best", best_);
    archive.field("debt", debt_, 0, INT64_MAX / 8);
    archive.field("turns", turns_);
    archive.field("turn_length", turn_length_);
    archive.field("best_find", best_find_);
    archive.field("last_leap", last_leap_);
    archive.field("turn", turn_, 0, std::ssize(parts_) - 1);
    archive.group("methods", [&](Archive& all) {
      for (Part& part : parts_)
        all.group(part.method.name.c_str(), [&](Archive& one) { declare(one, part); });
    });
    archive.field("left", left_, 0, parts_[turn_].chain ? INT32_MAX : 0);
  }

  void declare(Archive& archive, Part& part) {
    for (const auto& [key, count] : {std::pair("evaluations", &part.evaluations),
                                     {"new_bests", &part.new_bests},
                                     {"accepted", &part.accepted},
                                     {"last_turn", &part.last_turn},
                                     {"due", &part.due},
                                     {"length", &part.length},
                                     {"end", &part.end}})
      archive.field(key, *count);
    for (const auto& [key, score] :
         {std::pair("seen", &part.seen), {"best_find", &part.best_find}, {"input", &part.input}})
      archive.field(key, *score, blocked);
    for (const auto& [key, number] : {std::pair("clock", &part.clock),
                                      {"acceptance", &part.acceptance},
                                      {"lift", &part.lift},
                                      {"gain", &part.gain}})
      archive.field(key, *number);
    part.form.declare(archive);
    archive.field("client", part.client, -1, std::ssize(parts_) - 1);
    archive.field("find", part.find);
    bool has_begun = part.chain != nullptr;
    archive.field("has_begun", has_begun);
    if (archive.is_loading())
      has_begun ? begin(part, part.length > 0 && best_.score != blocked ? best_.layout : setup_.first)
                : part.chain.reset();
    if (has_begun) archive.field("state", *part.chain);
  }

  static Mix& inner(const Part& part) { return static_cast<Mix&>(*part.chain); }
  bool is_between_turns() const {
    const Part& part = parts_[turn_];
    return part.copy && part.chain ? inner(part).is_between_turns() : left_ == 0;
  }

  void begin(Part& part, std::optional<Layout> first) {
    const Problem& problem = part.copy ? part.copy->problem : problem_;
    if (part.copy && first) first = carried_over(*part.copy, *first);
    // A copy takes the same course as it would by itself. A method begins alike here and on the copies, so
    // that no luck decides between them.
    const std::uint64_t seed =
        part.copy ? setup_.seed : derive_seed(derive_seed(setup_.seed, part.method.row), part.end);
    part.chain = find_strategy(part.method.config.strategy())
                     .make({problem, part.method.config, seed, setup_.worker, setup_.workers, setup_.memory,
                            first, part.length > 0 ? std::optional(part.length) : std::nullopt});
  }

  Scored carried_back(const Part& part, const Scored& found) const {
    return part.copy ? carrier_.carried_back(*part.copy, found) : found;
  }

  /// That of one of its proposals, in rough nanoseconds.
  static std::int64_t price_of(const Part& part) {
    return std::llround(1000 * (part.method.cost.evaluation + part.acceptance * part.method.cost.move));
  }
  static double evaluations_per_turn(const Part& part) {
    return 1000 * mix_tuning.turn / static_cast<double>(price_of(part));
  }
  std::int64_t present_price() const {
    return parts_[turn_].copy ? inner(parts_[turn_]).present_price() : price_of(parts_[turn_]);
  }

  std::int64_t pay(std::int64_t evaluations) {
    debt_ -= evaluations * unit_price_;
    return evaluations;
  }

  /// Makes up to so many proposals of the present turn.
  std::int64_t work(std::int64_t proposals) {
    Part& part = parts_[turn_];
    const std::int64_t done =
        part.copy ? inner(part).work(proposals) : part.chain->advance(std::min(proposals, left_));
    left_ -= part.copy ? 0 : done;
    part.evaluations += done;
    if (!part.copy && part.chain->best_score() > best_.score) take(part, part.chain->best());
    return done;
  }

  void take(Part& part, const Scored& found) {
    if (found.score <= best_.score) return;
    best_ = found;
    ++part.new_bests;
  }

  /// Notes what a search or copy has found since the last look. A copy without a new best shows a runner-up
  /// now and then.
  void look_at(Part& part) {
    const bool has_news = part.chain->best_score() > part.seen;
    if (!has_news && !part.copy) return;
    if (part.form.turns < part.due + (has_news ? 0 : 1 + mix_tuning.runner_up_pause * start_turns_)) return;
    part.seen = part.chain->best_score();
    Random random(derive_seed(setup_.seed, turns_));
    Scored found = carried_back(part, has_news ? part.chain->best() : part.chain->runner_up(random));
    const bool is_dear = part.copy && (part.copy->carry_back || !part.copy->keeps_score);
    part.due = part.form.turns + (is_dear ? pause_of(part.form, start_turns_) : 0);
    if (!has_news && found.score <= part.best_find) return;
    part.best_find = std::max(part.best_find, found.score);
    take(part, found);
    if (found.score > best_find_ + best_find_ / 50)
      std::tie(best_find_, last_leap_) = std::pair(found.score, turns_);
    part.form.record = std::max(part.form.record, found.score);
    if (found.score != blocked) part.form.last_gain = part.form.turns;
    if (found.score > part.find.score) part.find = std::move(found);
  }

  /// Credits what the polish has gained, and gives it the most promising find, or else the best layout.
  void renew_polish(Part& polish) {
    if (polish.chain && polish.input > 0) {
      const double lift = static_cast<double>(polish.chain->best_score()) / static_cast<double>(polish.input);
      const bool has_led = polish.chain->best_score() >= best_.score;
      polish.gain =
          (polish.gain + (has_led ? std::max(lift - 1, 0.0) * mix_tuning.polishes_per_doubling : 0)) / 2;
      if (polish.client >= 0) {
        parts_[polish.client].lift = std::max(lift, 1.0);
        parts_[polish.client].form.record =
            std::max(parts_[polish.client].form.record, polish.chain->best_score());
      }
    }
    const auto promise = [&](const Part& part) {
      return static_cast<double>(part.find.score) * (part.lift > 0 ? part.lift * 1.01
                                                     : part.copy   ? 1.5
                                                                   : 1.01);
    };
    const auto client = std::ranges::max_element(parts_, {}, promise);
    const bool takes_find = promise(*client) > static_cast<double>(std::max<Score>(best_.score, 0));
    polish.client = takes_find ? static_cast<int>(client - parts_.begin()) : -1;
    const Scored input = takes_find ? std::exchange(client->find, {}) : best_;
    polish.input = input.score;
    const double turns = 2 + 3 * start_turns_ +
                         share_of(polish) * static_cast<double>(turns_) / mix_tuning.polishes_per_doubling;
    polish.accepted = polish.last_turn = 0;
    polish.length = 64 + static_cast<std::int64_t>(turns * evaluations_per_turn(polish));
    polish.end = polish.evaluations + polish.length + 64;
    begin(polish, input.score == blocked ? std::nullopt : std::optional(input.layout));
  }

  double share_of(const Part& part) const {
    if (part.method.role == Method::Role::proof) return part.method.share;
    if (part.method.role == Method::Role::search) return search_share(part.form, forms_, modest_);
    const double reach = static_cast<double>(turns_) * evaluations_per_turn(part) / problem_.size.cells();
    return polish_share(part.gain, turns_ <= 2 * last_leap_ + 20, reach);
  }

  /// Brings up what the copies have found, from the innermost on.
  void end_turn() {
    Part& part = parts_[turn_];
    if (!part.chain || part.method.role != Method::Role::search) return;
    if (part.copy) inner(part).end_turn();
    look_at(part);
  }

  /// Returns its length: about 1, and more if a chain has to be made.
  double next_turn() {
    end_turn();
    parts_[turn_].clock += turn_length_ / share_of(parts_[turn_]);
    turn_ = std::ranges::min_element(parts_, {}, &Part::clock) - parts_.begin();
    Part& part = parts_[turn_];
    ++turns_;
    part.form.count_turn();
    const bool renews = part.method.role == Method::Role::polish && part.evaluations >= part.end;
    turn_length_ = !part.copy && (renews || !part.chain) ? start_turns_ : 0;
    if (renews) renew_polish(part);
    if (!part.chain) begin(part, setup_.first);
    return turn_length_ += part.copy ? inner(part).next_turn() : begin_turn(part);
  }

  double begin_turn(Part& part) {
    const std::int64_t accepted = part.chain->readings().accepted;
    const auto lately = static_cast<double>(std::max<std::int64_t>(accepted - part.accepted, 0));
    if (part.last_turn > 0)
      part.acceptance += (lately / static_cast<double>(part.last_turn) - part.acceptance) / 4;
    part.accepted = accepted;
    left_ = part.last_turn = 1 + std::min(static_cast<std::int64_t>(evaluations_per_turn(part)),
                                          mix_tuning.first_turn + part.evaluations);
    if (part.method.role == Method::Role::proof && best_.score > part.chain->best_score())
      part.chain->adopt(best_);
    if (part.chain->best_score() > best_.score) take(part, part.chain->best());
    return static_cast<double>(left_) / evaluations_per_turn(part);
  }

  ChainSetup setup_;
  double start_turns_ = start_cost(problem_) / mix_tuning.turn;
  Score modest_ = modest_score(problem_);
  Carrier carrier_{problem_};
  std::vector<Part> parts_;
  std::vector<const Form*> forms_;  // of the searches and copies
  std::int64_t unit_price_;
  std::int64_t debt_ = 0;
  std::int64_t turns_ = 0;
  Score best_find_ = 0;  // at the last leap of 2% that a search or copy has made
  std::int64_t last_leap_ = 0;
  std::ptrdiff_t turn_ = 0;
  double turn_length_ = 0;  // charged when it is over, so that its result counts
  std::int64_t left_ = 0;
  Scored best_;
};

}  // namespace

StrategyKind mix_kind() {
  return {"mix",
          "all methods and simpler copies that suit the problem in turns, with most time for those that lead",
          {},
          make_chain<Mix>};
}

}  // namespace longmaze
