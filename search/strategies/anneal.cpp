// Simulated annealing in cycles that grow, so that any budget is used well without being known.
#include "search/local/annealing.hpp"
#include "search/strategies/registry.hpp"

namespace longmaze {
namespace {

class Anneal final : public Annealing {
 public:
  explicit Anneal(const ChainSetup& setup) : Annealing(setup), polishes_(setup.first) {}

 private:
  void declare(Archive& archive) override {
    Annealing::declare(archive);
    archive.field("cycle", cycle_);
    archive.field("polishes", polishes_);
    archive.field("stalled", stalled_);
    archive.field("best_before", best_before_, blocked);
  }

  Cycle cycle() const override { return {64, grown_length(cycle_)}; }

  double melting_point() override {
    return config_.get<bool>("calibrate") ? Annealing::melting_point()
                                          : static_cast<double>(problem().unit());
  }

  void next_cycle() override {
    ++cycle_;
    stalled_ = best_score() > best_before_ ? 0 : stalled_ + 1;
    best_before_ = best_score();
    const bool reheats = config_.get<bool>("reheat") && best_score() != blocked;
    polishes_ = reheats && !polishes_;
    const int patience = config_.get<int>("patience");
    if (polishes_) {
      go_to(best().layout);
    } else if (!reheats || (patience > 0 && stalled_ >= patience)) {
      stalled_ = 0;
      start_afresh();
    }
  }

  double heat(double progress) const override {
    // A polish skips the hot part of the schedule, which would melt what it is meant to keep.
    if (polishes_) progress = number("polish") + (1 - number("polish")) * progress;
    const auto& schedule = config_.get<std::string>("schedule");
    if (schedule == "geometric") return cooling("hot", progress);
    if (schedule == "linear") return number("hot") + (number("cold") - number("hot")) * progress;
    const auto& table = config_.get<std::vector<double>>("table");
    const double place = progress * static_cast<double>(table.size() - 1);
    const auto before = static_cast<std::size_t>(place);
    return table[before] + (table[std::min(before + 1, table.size() - 1)] - table[before]) * (place - before);
  }

  std::int64_t cycle_ = 0;
  bool polishes_;
  std::int64_t stalled_ = 0;  // cycles in a row without a new best
  Score best_before_ = blocked;
};

}  // namespace

StrategyKind anneal_kind() {
  return {"anneal",
          "simulated annealing in cycles that grow",
          {{"schedule",
            std::string("geometric"),
            0,
            0,
            "how the temperature falls in a cycle",
            {"geometric", "linear", "table"}},
           {"hot", 0.75, 0.001, 1000, "the temperature at which a cycle starts"},
           {"cold", 0.4, 0.001, 1000, "the temperature at which it ends"},
           {"table", std::vector{0.75, 0.55, 0.45, 0.4}, 0, 1000,
            "the table schedule's temperatures, spread evenly over a cycle"},
           {"calibrate", true, 0, 0,
            "temperatures are multiples of the problem's measured melting point, not steps"},
           {"cycle", 500.0, 1, 1e9, "the first cycle's evaluations for each cell that takes a wall"},
           {"growth", 1.2, 1, 10, "how much longer each cycle is than the last"},
           {"reheat", true, 0, 0,
            "cycles go on from the last layout and polish the best in turn; otherwise each starts afresh"},
           {"polish", 0.4, 0, 1, "the share of the schedule that a cycle from the best layout skips"},
           {"patience", 4, 0, 1e6, "cycles without a new best before a fresh start; 0 for never"},
           moves_parameter()},
          make_chain<Anneal>};
}

}  // namespace longmaze
