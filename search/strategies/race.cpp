// Successive halving, without an end. Many fresh layouts are annealed briefly, and every so many of them the
// best goes up a rung, to be annealed again for longer. Which plan a layout has is settled early and by
// chance, so this tries many plans and spends the long runs on the good ones.
#include <algorithm>
#include <utility>

#include "search/strategies/breeding.hpp"
#include "search/strategies/registry.hpp"

namespace longmaze {
namespace {

class Race final : public Breeding {
 public:
  explicit Race(const ChainSetup& setup) : Breeding(setup) {}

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
  }

  Cycle plain_cycle() const override { return {16, grown_length(rung_)}; }
  double heat(double progress) const override {
    const double height = std::min(static_cast<double>(rung_) / number("ramp"), 1.0);
    return geometric_between(cooling("hot", progress), cooling("warm", progress), height);
  }

  void breed() override {
    if (rung_ == std::ssize(rungs_)) rungs_.emplace_back();
    auto& [finished, waiting] = rungs_[rung_];
    if (const Scored runner = std::exchange(best_of_cycle_, {}); runner.score != blocked)
      waiting.insert(std::ranges::upper_bound(waiting, runner.score, std::greater(), &Scored::score), runner);
    if (waiting.size() > most_waiting) waiting.pop_back();
    if (++finished % config_.get<int>("field") != 0 || waiting.empty()) {
      rung_ = 0;
      return begin_afresh();
    }
    ++rung_;
    go_to(waiting.front().layout);
    waiting.erase(waiting.begin());
  }

  std::vector<Rung> rungs_;
  std::int64_t rung_ = 0;
};

}  // namespace

StrategyKind race_kind() {
  return {"race",
          "many brief annealings, of which the best are annealed again for longer; for finding a plan",
          {{"field", 3, 2, 1000, "the runs on a rung for each one that goes up to the next"},
           {"cycle", 35.0, 0.01, 1e9, "a first run's evaluations for each cell that takes a wall"},
           {"growth", 2.5, 1, 10, "how much longer each rung's runs are than the last one's"},
           {"hot", 0.7, 0.001, 1000, "the first temperature of a fresh layout, in melting points"},
           {"warm", 0.7, 0.001, 1000, "the first temperature on later rungs"},
           {"ramp", 1.0, 1, 100, "the rung that is the first to have it; those below lie between the two"},
           {"cold", 0.12, 0.001, 1000, "the last temperature of all runs"},
           drafting_parameter(),
           thinning_parameter(),
           moves_parameter()},
          make_chain<Race>};
}

}  // namespace longmaze
