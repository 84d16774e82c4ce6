// A population of annealed layouts. A child takes one part of the map from one parent and the rest from
// another, or has a region cleared or a gap swapped, and is then annealed briefly. Good barriers found apart
// can so come together.
#include <algorithm>

#include "core/score/reference.hpp"
#include "search/local/gaps.hpp"
#include "search/strategies/breeding.hpp"
#include "search/strategies/population.hpp"
#include "search/strategies/registry.hpp"

namespace longmaze {
namespace {

class Evolve final : public Breeding {
 public:
  explicit Evolve(const ChainSetup& setup) : Breeding(setup), is_fresh_(!setup.first) {}

 private:
  void declare(Archive& archive) override {
    Breeding::declare(archive);
    archive.field("era", era_);
    archive.field("stalled", stalled_);
    archive.field("is_fresh", is_fresh_);
    population_.declare(archive);
  }

  std::int64_t capacity() const {
    return config_.get<int>("population") * (2 + std::min<std::int64_t>(era_, 14)) / 2;
  }

  Cycle plain_cycle() const override {
    return {8, static_cast<std::int64_t>(number("cycle") * static_cast<double>(free_cells()) *
                                         (is_fresh_ ? 1.5 : 1))};
  }
  double heat(double progress) const override { return cooling(is_fresh_ ? "hot" : "warm", progress); }

  void breed() override {
    stalled_ = child_.score > population_.best_score() ? 0 : stalled_ + 1;
    population_.admit(child_, capacity());
    begin_child();
  }

  void begin_child() {
    child_ = {};
    if (stalled_ > config_.get<int>("patience") * capacity()) {
      population_.clear();
      ++era_;
    }
    Random random = random_here();
    is_fresh_ = population_.size() < (capacity() + 1) / 2 || random.percent(15);
    if (is_fresh_) return begin_afresh();
    const Layout mother = random.percent(5) ? best().layout : population_.parent(2, random).layout;
    if (problem().has_plain_walls() && random.percent(config_.get<int>("swaps"))) {
      const Layout child = gaps_.swapped(mother, random);
      return go_to(random.percent(40) ? gaps_.swapped(child, random) : child);
    }
    for (int tries = 0; tries < 20 && child_.score == blocked; ++tries) go_to(cross(mother, random));
  }

  Layout cross(Layout child, Random& random) const {
    const Size size = problem().size;
    const Layout father = random.percent(40) ? no_walls(problem()) : population_.parent(2, random).layout;
    const int rows = random.between(size.height / 5, size.height * 3 / 5);
    child = spliced(problem(), child, father, {rows, random.between(size.width / 8, size.width / 2)}, random);
    if (is_corridor_map_ && !judge(problem(), child).score) return no_walls(problem());
    return child;
  }

  bool is_corridor_map_ = is_corridor_map(problem());  // whose landscape takes no blocked layout
  Population population_{problem(), 0.7};
  GapCloser gaps_{problem()};
  Scored& child_ = best_of_cycle_;
  bool is_fresh_;
  std::int64_t era_ = 0;      // the populations before this one
  std::int64_t stalled_ = 0;  // children since the population's best rose
};

}  // namespace

StrategyKind evolve_kind() {
  return {"evolve",
          "a population of briefly annealed layouts that are recombined; for wall budgets",
          {{"population", 8, 2, 1000,
            "the first population's size; each later one is larger by half of that, up to 8 times"},
           {"cycle", 30.0, 1, 1e6, "a child's evaluations for each cell that takes a wall"},
           {"hot", 0.8, 0.001, 1000, "the first temperature of a fresh layout, in melting points"},
           {"warm", 0.5, 0.001, 1000, "the first temperature of a child"},
           {"cold", 0.15, 0.001, 1000, "the last temperature of both"},
           {"swaps", 25, 0, 100, "the percentage of children that swap gaps, and have just one parent"},
           {"patience", 8, 1, 1e6, "children without a new best, for each member, before a new population"},
           drafting_parameter(),
           tries_parameter(),
           thinning_parameter(),
           moves_parameter()},
          make_chain<Evolve>};
}

}  // namespace longmaze
