// A population of annealed layouts. A child takes one part of the map from one parent and the rest from
// another, or has a region cleared or a gap swapped, and is then annealed briefly. Good barriers found apart
// can so come together.
#include <algorithm>

#include "core/model/towers.hpp"
#include "core/score/reference.hpp"
#include "search/local/gap_swap.hpp"
#include "search/strategies/breeding.hpp"
#include "search/strategies/registry.hpp"

namespace longmaze {
namespace {

int differing_walls(const Layout& one, const Layout& other) {
  int count = 0;
  for (std::size_t cell = 0; cell < one.walls.size(); ++cell) count += one.walls[cell] != other.walls[cell];
  return count;
}

/// One layout's towers outside a region and the other's inside it, less random ones that are over the budget.
template <class Region>
Layout spliced(const Problem& problem, const Layout& outer, const Layout& inner, Region is_inside,
               Random& random) {
  Layout child = {no_walls(problem).walls, outer.start, {}, outer.sold};
  const CellFlags ground = building_ground(problem, child);
  std::vector<Tower> towers;
  for (const Layout* parent : {&outer, &inner}) {
    for (Tower& tower : towers_of(*parent)) {
      const auto fits = [&](Cell cell) {
        return is_inside(cell) == (parent == &inner) && cell != outer.start && ground[cell];
      };
      if (std::ranges::all_of(tower.cells, fits)) towers.push_back(std::move(tower));
    }
  }
  for (Stock stock(problem); !towers.empty(); towers.pop_back()) {
    std::swap(towers[random.below(static_cast<int>(towers.size()))], towers.back());
    if (stock.left(towers.back().entry) <= 0) continue;
    stock.take(towers.back().entry);
    child.build(towers.back());
  }
  return child;
}

class Evolve final : public Breeding {
 public:
  explicit Evolve(const ChainSetup& setup) : Breeding(setup), is_fresh_(!setup.first) {}

 private:
  void declare(Archive& archive) override {
    Breeding::declare(archive);
    archive.field("era", era_);
    archive.field("stalled", stalled_);
    archive.field("is_fresh", is_fresh_);
    archive.list("population", population_);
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
    admit_child();
    begin_child();
  }

  /// A child competes with its near twin if it has one, and otherwise with the worst. That keeps the members
  /// apart.
  void admit_child() {
    ++stalled_;
    if (child_.score == blocked) return;
    if (population_.empty() || child_.score > std::ranges::max(population_, {}, &Scored::score).score)
      stalled_ = 0;
    const auto distance = [&](const Scored& member) { return differing_walls(member.layout, child_.layout); };
    auto rival = std::ranges::min_element(population_, {}, distance);
    if (rival == population_.end() || distance(*rival) > child_.layout.wall_count() * 0.7) {
      if (std::ssize(population_) < capacity()) return population_.push_back(child_);
      rival = std::ranges::min_element(population_, {}, &Scored::score);
    }
    if (child_.score >= rival->score) *rival = child_;
  }

  void begin_child() {
    child_ = {};
    if (stalled_ > config_.get<int>("patience") * capacity()) {
      population_.clear();
      ++era_;
    }
    Random random = random_here();
    is_fresh_ = std::ssize(population_) < (capacity() + 1) / 2 || random.percent(15);
    if (is_fresh_) return begin_afresh();
    const Layout mother = random.percent(5) ? best().layout : pick_parent(random);
    if (problem().has_plain_walls() && random.percent(config_.get<int>("swaps"))) {
      const Layout child = with_gap_swapped(problem(), mother, random);
      return go_to(random.percent(40) ? with_gap_swapped(problem(), child, random) : child);
    }
    for (int tries = 0; tries < 20 && child_.score == blocked; ++tries) go_to(cross(mother, random));
  }

  const Layout& pick_parent(Random& random) const {
    const Scored& one = population_[random.below(static_cast<int>(population_.size()))];
    const Scored& other = population_[random.below(static_cast<int>(population_.size()))];
    return one.score >= other.score ? one.layout : other.layout;
  }

  Layout cross(Layout child, Random& random) const {
    const Size size = problem().size;
    const Layout father = random.percent(40) ? no_walls(problem()) : pick_parent(random);
    const int rows = random.between(size.height / 5, size.height * 3 / 5);
    const int columns = random.between(size.width / 8, size.width / 2);
    const Cell centre = random.below(size.cells());
    const auto is_inside = [&](Cell cell) {
      return std::abs(size.row(cell) - size.row(centre)) <= rows &&
             std::abs(size.column(cell) - size.column(centre)) <= columns;
    };
    child = spliced(problem(), child, father, is_inside, random);

    if (is_corridor_map_ && !judge(problem(), child).score) return no_walls(problem());
    return child;
  }

  bool is_corridor_map_ = is_corridor_map(problem());  // whose landscape takes no blocked layout
  std::vector<Scored> population_;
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
           thinning_parameter(),
           moves_parameter()},
          make_chain<Evolve>};
}

}  // namespace longmaze
