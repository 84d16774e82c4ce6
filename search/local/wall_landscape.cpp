// Moves for a few walls of one cell on an open map, of any board.
#include <algorithm>
#include <bit>

#include "search/local/priced_landscape.hpp"

namespace longmaze {
namespace {

class WallLandscape final : public PricedLandscape {
 public:
  explicit WallLandscape(const Problem& problem)
      : PricedLandscape(problem, tallies_for(moves),
                        SoftBudget(std::min(problem.wall_budget.value_or(problem.size.cells()),
                                            problem.count(Terrain::open)))) {}

  void assign(const Layout& layout) override {
    take_layout(layout);
    forget_route();
    confine_to({});
  }

  void confine_to(const Cells& site) override {
    site_ = site;
    may_change_.assign(problem_.size.cells(), site_.empty());
    for (const Cell cell : site_) may_change_[cell] = 1;
    walls_.clear();
    for (Cell cell = 0; cell < problem_.size.cells(); ++cell) {
      may_change_[cell] &= problem_.takes_wall(cell);
      if (layout().walls[cell] && may_change_[cell]) walls_.push_back(cell);
    }
    fixed_walls_ = layout().wall_count() - static_cast<int>(walls_.size());
    arrive(wall_count());
  }

  Layout random_layout(Random& random) override {
    return trunk_or_bare_layout(budget_.towers() * 9 / 10, random);
  }

  bool propose(std::uint64_t ticket) override {
    Random random(scramble(ticket));
    change_.clear();
    adapt_price(ticket);
    move_ = layout().start && random.percent(5) ? start_move : walls_.empty() ? 0 : pick_move(moves, random);
    return (this->*moves[move_].draw)(random);
  }

  std::optional<Standing> evaluate(Value floor) override {
    int walls = wall_count();
    for (const Cell cell : change_.flips()) walls += layout().walls[cell] ? -1 : 1;
    if (walls > std::max(budget_.allowance() + SoftBudget::most_excess, wall_count())) return std::nullopt;
    const Value needed = budget_.needed_for(floor, walls);
    if (is_vain_relocation(needed)) return std::nullopt;
    return outcome(standing_with(change_.flips(), change_.start, needed), walls, floor);
  }

  void apply(const Standing& /*outcome*/) override {
    for (const Cell cell : change_.flips()) {
      const auto place = std::ranges::lower_bound(walls_, cell);
      layout().walls[cell] ? walls_.erase(place) : walls_.insert(place, cell);
    }
    make_change();
    arrive(wall_count());
  }

  /// On a large map most cells lie far from every wall.
  int extent() const override { return std::min(Landscape::extent(), std::max(3 * budget_.towers(), 500)); }

  double melting_point() override {
    return 0.63 * static_cast<double>(std::max(plain_score(), unit_)) / (budget_.allowance() + 2);
  }

  void declare(Archive& archive) override {
    archive.field("site", site_);
    if (archive.is_loading()) confine_to(site_);
    PricedLandscape::declare(archive);
  }

 private:
  static constexpr int near_steps = 10;
  static constexpr double good_wall = 2.5;  // in melting points

  /// Two changes far apart take a long flood, where one takes a short one. So the wall that goes is first
  /// tried alone, and must not cost more than a good wall elsewhere brings.
  bool is_vain_relocation(Value needed) {
    if (moves[move_].draw != &WallLandscape::relocate_wall || plain_score() == blocked) return false;
    const Size size = problem_.size;
    const Cell from = change_.cells[0], to = change_.cells[1];
    if (std::abs(size.row(from) - size.row(to)) + std::abs(size.column(from) - size.column(to)) <= near_steps)
      return false;
    const Value least = needed - static_cast<Value>(good_wall * melting_point() * value_per_step);
    return standing_with({&from, 1}, no_cell, least).value < least;
  }

  int wall_count() const { return fixed_walls_ + static_cast<int>(walls_.size()); }
  bool is_solid(Cell cell) const { return cell == no_cell || is_open(cell) == change_.has(cell); }

  bool place(Cell cell) {
    const bool free = cell != no_cell && may_change_[cell] && !layout().walls[cell] && !change_.has(cell);
    if (!free || cell == layout().start) return false;
    change_.add(cell);
    return true;
  }

  /// How many separate solid stretches lie around a cell. With two, a wall there closes a gap and so cuts
  /// every route through it; with one it lengthens a barrier; with none, routes mostly slip past.
  int solid_arcs(Cell cell) const {
    unsigned ring = 0;
    const int count = around_.sides();
    for (int side = 0; side < count; ++side) ring |= unsigned{is_solid(around_.beside(cell, side))} << side;
    if (count < 8) return count == 0 ? 2 : std::popcount(ring & ~(ring << 1 | ring >> (count - 1)));
    const unsigned sides = ring & 0x55;
    ring |= (sides << 1) & (sides >> 1 | sides << 7);  // two solid sides meet across their corner
    return std::popcount(ring & ~(ring << 1 | ring >> 7));
  }

  Cell cell_on_trail(Random& random) const {
    if (plain_score() == blocked || route().empty()) return random.below(problem_.size.cells());
    Cell cell = no_cell;
    for (int tries = 0; tries < 8; ++tries) {
      cell = random.pick(route());
      if (may_change_[cell] && (solid_arcs(cell) > 0 || random.percent(33))) break;
    }
    return cell;
  }

  bool add_wall(Random& random) { return place(cell_on_trail(random)); }
  bool add_near(Random& random) {
    return place(around_.any_beside(change_.cells[random.below(change_.count)], random));
  }

  bool remove_wall(Random& random) {
    change_.add(random.pick(walls_));
    return true;
  }

  bool shift_wall(Random& random) {
    remove_wall(random);
    const int reach = random.percent(25) ? 2 : 1;
    return place(around_.near(change_.cells[0], reach, random));
  }

  /// Opens a wall, and closes the shortcut at a gap somewhere along it.
  bool move_gap(Random& random) {
    remove_wall(random);
    for (int tries = 0; tries < 10; ++tries) {
      const Cell cell = around_.near(change_.cells[0], 3, random);
      if (cell != no_cell && !is_solid(cell) && solid_arcs(cell) >= 2 && place(cell)) return true;
    }
    return false;
  }

  /// Up to so many walls that touch.
  Change any_run(int longest, Random& random) const {
    Change run;
    run.add(random.pick(walls_));
    for (int index = 0; index < run.count && around_.sides() > 0; ++index) {
      const int first_side = random.below(around_.sides());
      for (int side = 0; side < around_.sides() && run.count < longest; ++side) {
        const Cell next = around_.beside(run.cells[index], (first_side + side) % around_.sides());
        if (next != no_cell && layout().walls[next] && may_change_[next] && !run.has(next)) run.add(next);
      }
    }
    return run;
  }

  /// Lays a line of walls through the cell, from one solid cell to another.
  bool lay_bridge(Cell middle, int longest, Random& random) {
    if (around_.sides() == 0 || !place(middle)) return false;
    const int sides = around_.sides();
    const int heading = random.below(sides);
    for (const int side : {heading, around_.opposite(heading)}) {
      const auto ahead = [&](Cell cell, int turn) {
        return around_.beside(cell, (side + turn + sides) % sides);
      };
      for (Cell cell = middle;
           !is_solid(ahead(cell, -1)) && !is_solid(ahead(cell, 0)) && !is_solid(ahead(cell, 1));) {
        cell = ahead(cell, random.percent(50) ? 0 : random.between(-1, 1));
        if (--longest == 0 || !place(cell)) return false;
      }
    }
    return true;
  }

  bool add_bridge(Random& random) { return lay_bridge(cell_on_trail(random), 4, random); }
  bool remove_run(Random& random) {
    change_ = any_run(random.between(2, 4), random);
    return change_.count > 1;
  }
  /// Takes a stretch of barrier away and lays another near it, which may join other things.
  bool move_bridge(Random& random) {
    change_ = any_run(random.between(1, 4), random);
    const int longest = change_.count + 1;
    return lay_bridge(around_.near(random.pick(change_.flips()), random.between(1, 4), random), longest,
                      random);
  }

  /// Moves a run of touching walls one step, all in the same direction.
  bool shift_run(Random& random) {
    if (around_.sides() == 0) return false;
    const Change run = any_run(random.between(2, 6), random);
    const int side = around_.any_side(random);
    for (const Cell cell : run.flips()) {
      if (!run.has(around_.beside(cell, around_.opposite(side)))) change_.add(cell);
      place(around_.beside(cell, side));
    }
    return run.count > 1;
  }

  /// Two or three touching walls across the trail.
  bool add_several(Random& random) {
    if (!add_wall(random)) return false;
    for (int more = random.percent(70) ? 1 : 2; more > 0; --more) {
      if (!add_near(random)) return false;
    }
    return true;
  }

  bool move_start(Random& random) {
    change_.start = random.percent(50) ? cell_on_trail(random) : around_.any_beside(*layout().start, random);
    return can_start_at(change_.start);
  }

  bool relocate_wall(Random& random) { return remove_wall(random) && add_wall(random); }
  bool shift_and_add(Random& random) { return shift_wall(random) && add_near(random); }

  static constexpr std::array<Move<WallLandscape>, 12> moves = {
      {{"add", 18, &WallLandscape::add_wall},
       {"add several", 3, &WallLandscape::add_several},
       {"add a bridge", 3, &WallLandscape::add_bridge},
       {"remove", 10, &WallLandscape::remove_wall},
       {"remove a run", 2, &WallLandscape::remove_run},
       {"relocate", 12, &WallLandscape::relocate_wall},
       {"shift", 17, &WallLandscape::shift_wall},
       {"shift and add", 2, &WallLandscape::shift_and_add},
       {"shift a run", 5, &WallLandscape::shift_run},
       {"move a gap", 3, &WallLandscape::move_gap},
       {"move a bridge", 25, &WallLandscape::move_bridge},
       {"start", 0, &WallLandscape::move_start}}};
  static constexpr int start_move = 11;

  Cells site_;
  CellFlags may_change_;
  Cells walls_;  // those that may
  int fixed_walls_ = 0;
};

}  // namespace

std::unique_ptr<Landscape> make_wall_landscape(const Problem& problem) {
  return std::make_unique<WallLandscape>(problem);
}

}  // namespace longmaze
