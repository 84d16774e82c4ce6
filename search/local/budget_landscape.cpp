// Moves for a few walls on an open map.
//
// The budget is soft: a layout may be a few walls over or under it, at a price. Taking a wall away and
// putting it elsewhere are then two moves, each tried alone, instead of one move among all pairs. Only
// layouts within the budget count as results.
#include <algorithm>

#include "search/local/landscape.hpp"
#include "search/tune.hpp"

namespace longmaze {
namespace {

class BudgetLandscape final : public Landscape {
 public:
  explicit BudgetLandscape(const Problem& problem)
      : Landscape(problem),
        budget_(std::min(problem.wall_budget.value_or(problem.size.cells()), problem.count(Terrain::open))),
        around_(problem.size.cells()) {
    for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
      for (int side = 0; side < 8; ++side) around_[cell][side] = offset(cell, compass[clockwise[side]]);
    }
  }

  void assign(const Layout& layout) override {
    scorer_->assign(layout);
    walls_.clear();
    for (Cell cell = 0; cell < problem_.size.cells(); ++cell) {
      if (layout.walls[cell]) walls_.push_back(cell);
    }
    arrive();
  }

  Layout random_layout(Random& random) override { return bare_layout(random); }

  bool propose(std::uint64_t ticket) override {
    Random random(scramble(ticket));
    change_.clear();
    if (layout().start && random.percent(5)) return move_start(random);
    if (walls_.empty()) return add_wall(random);
    int kind = random.below(TUNE(ADD, 30) + TUNE(REM, 10) + TUNE(SHIFT, 30) + TUNE(RUN, 10) + TUNE(JUMP, 25) +
                            TUNE(BAR, 20) + TUNE(CUT, 10) + TUNE(TWO, 10));
    if ((kind -= TUNE(ADD, 30)) < 0) return add_wall(random);
    if ((kind -= TUNE(REM, 10)) < 0) return remove_wall(random);
    if ((kind -= TUNE(SHIFT, 30)) < 0) return shift_wall(random);
    if ((kind -= TUNE(RUN, 10)) < 0) return shift_run(random);
    if ((kind -= TUNE(JUMP, 25)) < 0) return remove_wall(random) && add_wall(random);
    if ((kind -= TUNE(CUT, 10)) < 0) return move_gap(random);
    if ((kind -= TUNE(TWO, 10)) < 0) return shift_wall(random) && add_near(random);
    return add_barrier(random);
  }

  std::optional<Standing> evaluate(Value floor) override {
    int walls = static_cast<int>(walls_.size());
    for (const Cell cell : change_.flips()) walls += layout().walls[cell] ? -1 : 1;
    if (walls > budget_ + TUNE(OVER, 3)) return std::nullopt;
    const int score = score_of_change();
    if (score == blocked && steps_ != blocked) return std::nullopt;
    return standing_of(score, walls).if_at_least(floor);
  }

  void apply(const Standing& /*outcome*/) override {
    for (const Cell cell : change_.flips()) {
      const auto place = std::ranges::lower_bound(walls_, cell);
      layout().walls[cell] ? walls_.erase(place) : walls_.insert(place, cell);
    }
    make_change();
    arrive();
  }

  double melting_point() override { return TUNE(BM, 0.75) * std::max(steps_, 1) / (budget_ + 2); }

 private:
  static constexpr std::array clockwise = {0, 4, 1, 5, 2, 6, 3, 7};  // places in the compass

  /// A wall's price is a share of the score per wall, and rises with each wall that is placed.
  Standing standing_of(int score, int walls) const {
    const int excess = walls - budget_;
    const Value share = value_per_step / (budget_ + 2.0) * TUNE(PRICE, 0.6);
    const Value under = value_per_step / (budget_ + 2.0) * TUNE(UNDER, 0.3);
    const Value charge = excess > 0 ? share * excess + share * TUNE(QUAD, 0.1) * excess * (excess - 1)
                                    : under * std::max<int>(excess, -TUNE(DEEP, 2));
    return {excess > 0 ? blocked : score,
            score == blocked ? -value_per_step : score * (value_per_step - charge)};
  }

  void arrive() {
    trail_ = &scorer_->trail();
    steps_ = scorer_->score();
    standing_ = standing_of(steps_, static_cast<int>(walls_.size()));
  }

  bool is_solid(Cell cell) const { return cell == no_cell || is_open(cell) == change_.has(cell); }

  bool place(Cell cell) {
    const bool free =
        cell != no_cell && problem_.takes_wall(cell) && !layout().walls[cell] && !change_.has(cell);
    if (!free || cell == layout().start) return false;
    change_.add(cell);
    return true;
  }

  /// How many separate solid stretches lie around a cell. With two, a wall there closes a gap and so cuts
  /// every route through it; with one it lengthens a barrier; with none, routes mostly slip past.
  int solid_arcs(Cell cell) const {
    unsigned ring = 0;
    for (int side = 0; side < 8; ++side) ring |= unsigned{is_solid(around_[cell][side])} << side;
    const unsigned sides = ring & 0x55;
    ring |= (sides << 1) & (sides >> 1 | sides << 7);  // two solid sides meet across their corner
    return std::popcount(ring & ~(ring << 1 | ring >> 7));
  }

  Cell cell_on_trail(Random& random) const {
    if (steps_ == blocked) return random.below(problem_.size.cells());
    Cell cell = no_cell;
    for (int tries = 0; tries < 8; ++tries) {
      cell = random.pick(trail_->cells);
      const int arcs = solid_arcs(cell);
      if (problem_.takes_wall(cell) && random.percent(arcs == 0   ? TUNE(A0, 20)
                                                      : arcs == 1 ? TUNE(A1, 100)
                                                                  : TUNE(A2, 100)))
        break;
    }
    return cell;
  }

  bool add_wall(Random& random) { return place(cell_on_trail(random)); }
  bool add_near(Random& random) {
    return place(random.pick(around_[change_.cells[random.below(change_.count)]]));
  }

  bool remove_wall(Random& random) {
    change_.add(random.pick(walls_));
    return true;
  }

  bool shift_wall(Random& random) {
    remove_wall(random);
    const int reach = random.percent(TUNE(FAR, 25)) ? 2 : 1;
    return place(offset(change_.cells[0], random.between(-reach, reach), random.between(-reach, reach)));
  }

  /// Opens a wall, and closes the shortcut at a gap somewhere along it.
  bool move_gap(Random& random) {
    remove_wall(random);
    for (int tries = 0; tries < 10; ++tries) {
      const Cell cell = offset(change_.cells[0], random.between(-3, 3), random.between(-3, 3));
      if (cell != no_cell && !is_solid(cell) && solid_arcs(cell) >= 2 && place(cell)) return true;
    }
    return false;
  }

  /// Moves a run of touching walls one step, all in the same direction.
  bool shift_run(Random& random) {
    Change run;
    run.add(random.pick(walls_));
    const int longest = random.between(2, 6);
    for (int index = 0; index < run.count; ++index) {
      const int first_side = random.below(8);
      for (int side = 0; side < 8 && run.count < longest; ++side) {
        const Cell next = around_[run.cells[index]][(first_side + side) % 8];
        if (next != no_cell && layout().walls[next] && !run.has(next)) run.add(next);
      }
    }
    const int side = random.percent(70) ? 2 * random.below(4) : random.below(8);
    for (const Cell cell : run.flips()) {
      if (!run.has(around_[cell][(side + 4) % 8])) change_.add(cell);
      place(around_[cell][side]);
    }
    return run.count > 1;
  }

  /// Two or three touching walls across the trail.
  bool add_barrier(Random& random) {
    if (!add_wall(random)) return false;
    for (int more = random.percent(70) ? 1 : 2; more > 0; --more) {
      if (!add_near(random)) return false;
    }
    return true;
  }

  bool move_start(Random& random) {
    change_.start = random.percent(50) ? cell_on_trail(random) : random.pick(around_[*layout().start]);
    return can_start_at(change_.start);
  }

  int budget_;
  std::vector<std::array<Cell, 8>> around_;  // each cell's neighbours, clockwise from north
  Cells walls_;
  const Trail* trail_ = nullptr;
  int steps_ = blocked;  // the score, whatever the budget
};

}  // namespace

std::unique_ptr<Landscape> make_budget_landscape(const Problem& problem) {
  return std::make_unique<BudgetLandscape>(problem);
}

}  // namespace longmaze
