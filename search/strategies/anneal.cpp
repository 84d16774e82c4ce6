// Simulated annealing in cycles that grow, so that any budget is used well without being known.
#include "core/formats/json.hpp"
#include "search/local/local_search.hpp"
#include "search/strategies/registry.hpp"
#include "search/support/portable_math.hpp"

namespace longmaze {
namespace {

class Anneal final : public LocalSearch {
 public:
  explicit Anneal(const ChainSetup& setup)
      : LocalSearch(setup), config_(setup.config), polishes_(setup.first) {}

  Json save() const override {
    Json state = LocalSearch::save();
    state["schedule"] = {{"cycle", cycle_},
                         {"stage", stage_},
                         {"polishes", polishes_},
                         {"stalled", stalled_},
                         {"best_before", best_before_},
                         {"scale", scale_}};
    return state;
  }

  void load(const Json& state) override {
    LocalSearch::load(state);
    const Json& schedule = member(state, "schedule");
    cycle_ = integer_at(schedule, "cycle");
    stage_ = integer_at(schedule, "stage", 0, stages);
    polishes_ = flag_at(schedule, "polishes");
    stalled_ = integer_at(schedule, "stalled");
    best_before_ = integer_at(schedule, "best_before", blocked);
    scale_ = number_at(schedule, "scale");
    if (scale_ < 0) throw InputError("'scale' must not be negative");
  }

 private:
  static constexpr int stages = 64;

  double number(const std::string& name) const { return config_.get<double>(name); }

  Stage next_stage() override {
    if (stage_ == stages) begin_cycle();
    scale_ = config_.get<bool>("calibrate") ? std::max(scale_, landscape().melting_point())
                                            : static_cast<double>(problem().unit());
    // A polish skips the hot part of the schedule, which would melt what it is meant to keep.
    const double skipped = polishes_ ? number("polish") : 0;
    const double progress = skipped + (1 - skipped) * stage_++ / (stages - 1);
    return {grown_length(number("cycle"), number("growth"), cycle_) / stages + 1,
            scale_ * temperature_at(progress)};
  }

  void begin_cycle() {
    ++cycle_;
    stage_ = 0;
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

  double temperature_at(double progress) const {
    const auto& schedule = config_.get<std::string>("schedule");
    const double hot = number("hot");
    const double cold = number("cold");
    if (schedule == "geometric") return geometric_between(hot, cold, progress);
    if (schedule == "linear") return hot + (cold - hot) * progress;
    const auto& table = config_.get<std::vector<double>>("table");
    const double place = progress * static_cast<double>(table.size() - 1);
    const auto before = static_cast<std::size_t>(place);
    return table[before] + (table[std::min(before + 1, table.size() - 1)] - table[before]) * (place - before);
  }

  Tuning config_;
  std::int64_t cycle_ = 0;
  int stage_ = 0;
  bool polishes_;
  std::int64_t stalled_ = 0;  // cycles in a row without a new best
  Score best_before_ = blocked;
  double scale_ = 0;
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
