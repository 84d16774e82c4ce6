// Successive halving, without an end. Many fresh layouts are annealed briefly, and every so many of them the
// best goes up a heat, to be annealed again for longer. Which plan a layout has is settled early and by
// chance, so this tries many plans and spends the long runs on the good ones.
#include <algorithm>

#include "core/formats/json.hpp"
#include "search/local/local_search.hpp"
#include "search/strategies/registry.hpp"
#include "search/support/portable_math.hpp"

namespace longmaze {
namespace {

class Race final : public LocalSearch {
 public:
  explicit Race(const ChainSetup& setup) : LocalSearch(setup), config_(setup.config), runner_(best()) {}

  Json save() const override {
    Json state = LocalSearch::save();
    state.update({{"heat", heat_},
                  {"stage", stage_},
                  {"scale", scale_},
                  {"runner", scored_to_json(problem(), runner_)},
                  {"heats", Json::array()}});
    for (const auto& [finished, waiting] : heats_) {
      Json& heat = state["heats"].emplace_back(Json{{"finished", finished}, {"waiting", Json::array()}});
      for (const Scored& scored : waiting) heat["waiting"].push_back(scored_to_json(problem(), scored));
    }
    return state;
  }

  void load(const Json& state) override {
    LocalSearch::load(state);
    stage_ = static_cast<int>(integer_at(state, "stage", 0, stages));
    scale_ = std::max(number_at(state, "scale"), 0.0);
    runner_ = scored_from_json(problem(), member(state, "runner"));
    heats_.clear();
    for (const Json& entry : array_at(state, "heats")) {
      Heat& heat = heats_.emplace_back(Heat{integer_at(entry, "finished")});
      for (const Json& scored : array_at(entry, "waiting")) {
        if (!scored.is_null()) heat.waiting.push_back(scored_from_json(problem(), scored));
      }
    }
    heat_ = integer_at(state, "heat", 0, std::ssize(heats_));
  }

 private:
  static constexpr int stages = 16;
  static constexpr std::size_t most_waiting = 6;

  struct Heat {
    std::int64_t finished = 0;
    std::vector<Scored> waiting;  // the best that have not gone up, best first
  };

  double number(const std::string& name) const { return config_.get<double>(name); }

  void arrived() override {
    if (landscape().standing().score > runner_.score)
      runner_ = {landscape().standing().score, landscape().layout()};
  }

  Stage next_stage() override {
    if (stage_ == stages) next_runner();
    scale_ = std::max(scale_, landscape().melting_point());
    const double progress = static_cast<double>(stage_++) / (stages - 1);
    return {grown_length(number("cycle"), number("growth"), heat_) / stages + 1,
            scale_ * geometric_between(number(heat_ == 0 ? "hot" : "warm"), number("cold"), progress)};
  }

  void next_runner() {
    stage_ = 0;
    if (heat_ == std::ssize(heats_)) heats_.emplace_back();
    auto& [finished, waiting] = heats_[heat_];
    if (runner_.score != blocked)
      waiting.insert(std::ranges::upper_bound(waiting, runner_.score, std::greater(), &Scored::score),
                     runner_);
    if (waiting.size() > most_waiting) waiting.pop_back();
    runner_ = {};
    if (++finished % config_.get<int>("field") != 0 || waiting.empty()) {
      heat_ = 0;
      return start_afresh();
    }
    ++heat_;
    go_to(waiting.front().layout);
    waiting.erase(waiting.begin());
  }

  Tuning config_;
  std::vector<Heat> heats_;
  Scored runner_;  // the best layout of the present run
  std::int64_t heat_ = 0;
  int stage_ = 0;
  double scale_ = 0;
};

}  // namespace

StrategyKind race_kind() {
  return {"race",
          "many brief annealings, of which the best are annealed again for longer; for finding a plan",
          {{"field", 3, 2, 1000, "the runs of a heat for each one that goes up to the next"},
           {"cycle", 35.0, 1, 1e9, "a first run's evaluations for each cell that takes a wall"},
           {"growth", 2.5, 1, 10, "how much longer each heat's runs are than the last one's"},
           {"hot", 0.7, 0.001, 1000, "the first temperature of a fresh layout, in melting points"},
           {"warm", 0.7, 0.001, 1000, "the first temperature in later heats"},
           {"cold", 0.12, 0.001, 1000, "the last temperature of all runs"},
           moves_parameter()},
          make_chain<Race>};
}

}  // namespace longmaze
