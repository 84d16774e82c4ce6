// Successive halving, without an end. Many fresh layouts are annealed briefly, and every so many of them the
// best goes up a rung, to be annealed again for longer. Which plan a layout has is settled early and by
// chance, so this tries many plans and spends the long runs on the good ones.
//
// Layouts of one plan differ in which parts have come out well. So an elite is kept too, and a part of
// another layout may be grafted onto one of it, and healed in the cold.
#include <algorithm>
#include <utility>

#include "search/strategies/breeding.hpp"
#include "search/strategies/population.hpp"
#include "search/strategies/registry.hpp"

namespace longmaze {
namespace {

struct GraftTuning {
  int members = 32;
  int members_to_show = 8;  // without grafts, when they serve only as runners-up
  double kinship = 0.35;
  int draws = 3;  // for the best to take a graft, and for the most like that to give it
  /// An elite grows alike, so most parts come from the last result of a longer run, however poor that is.
  int newcomer_percent = 70;
  int draws_to_show = 5;
  int tries = 30;
  double least_fit = 0.75;  // the share of its score that a layout must keep with the graft
  int length = 5;           // of the healing, in evaluations for each cell that takes a wall
  /// Once in so many times a layout gets no graft, and heals so much longer.
  int rest_interval = 32;
  int rest_factor = 24;
  /// The shares of the way from `warm` to `cold` at which those begin.
  double coldness = 0.65;
  double rest_coldness = 0.12;
};
constexpr GraftTuning graft_tuning;

class Race final : public Breeding {
 public:
  explicit Race(const ChainSetup& setup) : Breeding(setup) {}

  Scored runner_up(Random& random) const override {
    return elite_.size() > 0 ? elite_.parent(graft_tuning.draws_to_show, random) : Scored();
  }

 private:
  static constexpr std::size_t most_waiting = 6;

  struct Rung {
    std::int64_t finished = 0;
    std::vector<Scored> waiting;  // the best that have not gone up, best first
  };

  void declare(Archive& archive) override {
    Breeding::declare(archive);
    archive.list("rungs", rungs_, [](Archive& inner, Rung& rung) {
      inner.field("finished", rung.finished);
      inner.list("waiting", rung.waiting);
    });
    archive.field("rung", rung_, 0, std::ssize(rungs_));
    archive.field("grafts", grafts_, 0, INT32_MAX);
    archive.field("is_healing", is_healing_);
    archive.field("newcomer", newcomer_);
    elite_.declare(archive);
  }

  bool is_rest(std::int64_t graft) const { return graft % graft_tuning.rest_interval == 0; }
  /// That of so many grafts and rests together.
  std::int64_t healing_work(std::int64_t grafts) const {
    return (grafts + grafts / graft_tuning.rest_interval * (graft_tuning.rest_factor - 1)) *
           graft_tuning.length * free_cells();
  }

  Cycle plain_cycle() const override {
    return {16, is_healing_ ? healing_work(grafts_) - healing_work(grafts_ - 1) : grown_length(rung_)};
  }
  double heat(double progress) const override {
    if (is_healing_) {
      const double skipped = is_rest(grafts_) ? graft_tuning.rest_coldness : graft_tuning.coldness;
      return cooling("warm", skipped + (1 - skipped) * progress);
    }
    const double height = std::min(static_cast<double>(rung_) / number("ramp"), 1.0);
    return geometric_between(cooling("hot", progress), cooling("warm", progress), height);
  }

  void breed() override {
    const Scored runner = std::exchange(best_of_cycle_, {});
    elite_.admit(runner, number("grafting") > 0 ? graft_tuning.members : graft_tuning.members_to_show);
    if (!is_healing_ || is_rest(grafts_)) newcomer_ = runner;
    if (!is_healing_ && has_promoted(runner)) return;
    rung_ = 0;
    is_healing_ = elite_.size() > 1 &&
                  static_cast<double>(healing_work(grafts_)) <
                      number("grafting") * static_cast<double>(evaluations()) &&
                  has_grafted();
    grafts_ += is_healing_;
    if (!is_healing_) begin_afresh();
  }

  /// Enters the result on its rung. If one goes up from there, the walk moves to that.
  bool has_promoted(const Scored& runner) {
    if (rung_ == std::ssize(rungs_)) rungs_.emplace_back();
    auto& [finished, waiting] = rungs_[rung_];
    if (runner.score != blocked)
      waiting.insert(std::ranges::upper_bound(waiting, runner.score, std::greater(), &Scored::score), runner);
    if (waiting.size() > most_waiting) waiting.pop_back();
    if (++finished % config_.get<int>("field") != 0 || waiting.empty()) return false;
    ++rung_;
    go_to(waiting.front().layout);
    waiting.erase(waiting.begin());
    return true;
  }

  /// Moves the walk to the next layout to heal. Most parts do not fit, which shows at once.
  bool has_grafted() {
    Random random = random_here();
    const Size size = problem().size;
    const auto reach = [&](int side) { return random.between(side / 8, side * 3 / 8); };
    for (int tries = 0; tries < graft_tuning.tries; ++tries) {
      const bool takes_newcomer = newcomer_.score != blocked && random.percent(graft_tuning.newcomer_percent);
      const Scored& host = elite_.parent(graft_tuning.draws, random);
      if (is_rest(grafts_ + 1)) return go_to(host.layout), true;
      const Layout& donor =
          takes_newcomer ? newcomer_.layout : elite_.relative(host, graft_tuning.draws, random).layout;
      const Layout layout =
          spliced(unlimited_, host.layout, donor, {reach(size.height), reach(size.width)}, random);
      if (layout == host.layout || layout == donor) continue;
      go_to(layout);
      const double fit = static_cast<double>(landscape().standing().value) / value_per_step;
      if (fit >= graft_tuning.least_fit * static_cast<double>(host.score)) return true;
      best_of_cycle_ = {};
    }
    return false;
  }

  std::vector<Rung> rungs_;
  std::int64_t rung_ = 0;
  Problem unlimited_ = without_limits(problem());  // a graft may pass the limits until it has healed
  Population elite_{graft_tuning.kinship};
  Scored newcomer_;
  std::int64_t grafts_ = 0;  // with the rests
  bool is_healing_ = false;
};

}  // namespace

StrategyKind race_kind() {
  return {
      "race",
      "many brief annealings, of which the best are annealed again for longer; for finding a plan",
      {{"field", 3, 2, 1000, "the runs on a rung for each one that goes up to the next"},
       {"cycle", 35.0, 0.01, 1e9, "a first run's evaluations for each cell that takes a wall"},
       {"growth", 2.5, 1, 10, "how much longer each rung's runs are than the last one's"},
       {"hot", 0.7, 0.001, 1000, "the first temperature of a fresh layout, in melting points"},
       {"warm", 0.7, 0.001, 1000, "the first temperature on later rungs"},
       {"ramp", 1.0, 1, 100, "the first rung that has it; those below lie between the two"},
       {"cold", 0.12, 0.001, 1000, "the last temperature of all runs"},
       {"grafting", 0.0, 0, 0.9, "the share of the evaluations that goes to joining parts of good layouts"},
       drafting_parameter(),
       thinning_parameter(),
       moves_parameter()},
      make_chain<Race>};
}

}  // namespace longmaze
