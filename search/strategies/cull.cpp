// Population annealing: many layouts cool side by side, and after each generation copies of the best take the
// places of the worst. The plan of a maze sets while it is hot, so this spends the cooling on the good plans.
#include <algorithm>

#include "core/support/error.hpp"
#include "search/local/annealing.hpp"
#include "search/strategies/registry.hpp"

namespace longmaze {
namespace {

std::unique_ptr<Landscape> landscape_to_cull(const ChainSetup& setup) {
  const auto& moves = setup.config.get<std::string>("moves");
  return make_landscape(setup.problem, moves == "auto" ? "trees" : moves);
}

class Cull final : public Annealing {
 public:
  explicit Cull(const ChainSetup& setup) : Annealing(setup, landscape_to_cull(setup)) {}

 private:
  static constexpr int generations = 100;

  /// A hot layout's score swings widely, so a member's turn is judged by its value after each of these
  /// stages.
  static constexpr int samples = 4;
  static constexpr Value most_merit = INT64_MAX / 4;

  struct Member {
    Value merit;
    Layout layout;
  };

  void declare(Archive& archive) override {
    Annealing::declare(archive);
    archive.field("cycle", cycle_);
    archive.list("population", population_, [](Archive& inner, Member& member) {
      inner.field("merit", member.merit, -most_merit, most_merit);
      inner.field("layout", member.layout);
    });
    if (stage_ > cycle().stages ||
        std::ssize(population_) != std::min((stage_ + samples - 1) / samples, size()))
      throw InputError("'population' does not have the size that 'stage' asks for");
  }

  /// Short cycles come before the first full one, so that a short run has cooled layouts to show.
  std::int64_t warmups_left() const {
    return std::max<std::int64_t>(config_.get<int>("warmups") - cycle_, 0);
  }
  std::int64_t size() const {
    const int full = config_.get<int>("population");
    return std::max(full >> warmups_left(), std::min(full, 2));
  }
  std::int64_t generation() const { return stage_ / samples / size(); }
  double cooled_share() const { return static_cast<double>(generation()) / (generations - 1); }
  Member& member_at(std::int64_t stage) { return population_[stage / samples % size()]; }

  Cycle cycle() const override {
    const std::int64_t full_cycles = cycle_ + warmups_left() - config_.get<int>("warmups");
    return {generations * size() * samples,
            grown_length(full_cycles) / std::max<std::int64_t>(1, warmups_left() * warmups_left() * 5)};
  }

  double heat(double progress) const override { return cooling("hot", progress); }

  void next_cycle() override {
    ++cycle_;
    population_.clear();
  }

  void prepare_stage() override {
    if (stage_ > 0) member_at(stage_ - 1).merit += landscape().standing().value;
    if (stage_ % samples == 0) next_turn();
    const double squeeze = number("squeeze") * std::clamp((number("release") - cooled_share()) * 4, 0.0, 1.0);
    landscape().set_room_price(static_cast<Value>(squeeze * melting_point() * value_per_step));
    landscape().hold_plan(cooled_share() < number("hold"));
  }

  void next_turn() {
    if (stage_ > 0) member_at(stage_ - 1).layout = landscape().layout();
    if (generation() == 0) {
      if (evaluations() > 0) start_afresh();
      return population_.push_back({0, landscape().layout()});
    }
    if (stage_ / samples % size() == 0) replace_worst();
    member_at(stage_).merit = 0;
    go_to(member_at(stage_).layout);
  }

  void replace_worst() {
    const auto culled_after = [&](std::int64_t count) {
      return static_cast<std::int64_t>(number("cull") * static_cast<double>(size() * count));
    };
    std::ranges::stable_sort(population_, std::greater(), &Member::merit);
    const std::int64_t culled =
        std::min(culled_after(generation()) - culled_after(generation() - 1), size() / 2);
    std::copy_n(population_.begin(), culled, population_.end() - culled);
  }

  std::vector<Member> population_;
  std::int64_t cycle_ = 0;
};

}  // namespace

StrategyKind cull_kind() {
  return {"cull",
          "a population that cools together, in which copies of the best replace the worst",
          {{"population", 12, 1, 1000, "the layouts that cool together"},
           {"cull", 0.1, 0, 0.5, "the share of them that is replaced in each of a cycle's 100 generations"},
           {"hot", 7.0, 0.001, 1000, "the temperature at which a cycle starts, in melting points"},
           {"cold", 0.3, 0.001, 1000, "the temperature at which it ends"},
           {"squeeze", 0.0, 0, 10,
            "the price of a cell of corridor, in melting points, which keeps side corridors short"},
           {"release", 0.9, 0, 2, "the share of a cycle by which that price has faded"},
           {"hold", 0.0, 0, 1, "the share of a cycle in which only the trunk of a fresh plan may grow"},
           {"cycle", 3000.0, 1, 1e9, "the first cycle's evaluations for each cell that takes a wall"},
           {"growth", 2.0, 1, 10, "how much longer each cycle is than the last"},
           {"warmups", 0, 0, 8, "short cycles with smaller populations before the first one"},
           moves_parameter()},
          make_chain<Cull>};
}

}  // namespace longmaze
