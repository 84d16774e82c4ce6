// Moves for problems whose walls cost nothing, with 4 moves.
//
// Every cell off the trail is kept walled in, so the layout is a snake or a few joined corridors. Moves
// rewire them in one patch, or dig a tunnel and close the old way. Most are refused, or scored, without a
// BFS.
#include <bit>

#include "search/local/bridges.hpp"
#include "search/local/landscape.hpp"
#include "search/local/patch.hpp"
#include "search/tune.hpp"

namespace longmaze {
namespace {

class CorridorLandscape final : public Landscape {
 public:
  explicit CorridorLandscape(const Problem& problem)
      : Landscape(problem),
        is_box_(problem.kind() == Kind::box),
        open_(problem.size),
        movable_(problem.size),
        bridges_(problem),
        on_trail_(problem.size.cells()),
        weights_(problem.size.cells(), 1) {
    const Size size = problem.size;
    scorer_->assign(no_walls(problem));
    for (Cell cell = 0; cell < size.cells(); ++cell) {
      if (!problem.is_rock(cell)) open_.flip(size.row(cell), size.column(cell));
      if (problem.takes_wall(cell)) movable_.flip(size.row(cell), size.column(cell));
    }
    // A tunnel costs a BFS. On a box it is needed only to get past rocks, which patches are too small for.
    tunnels_in_65536_ = is_box_ ? std::min(problem.count(Terrain::rock), 20) * 65536 / (size.cells() + 200)
                                : 65536 * TUNE(TUN, 0.1);
  }

  void assign(const Layout& wanted) override {
    for (Cell cell = 0; cell < problem_.size.cells(); ++cell) {
      if (wanted.walls[cell] != layout().walls[cell]) flip(cell);
    }
    if (wanted.start) scorer_->move_start(*wanted.start);
    prune();
  }

  Layout random_layout(Random& random) override { return bare_layout(random); }

  bool propose(std::uint64_t ticket) override {
    Random random(scramble(ticket));
    change_.clear();
    growth_ = 0;
    detour_weight_ = inexact;
    const std::uint64_t bits = random.next();
    if (static_cast<int>(bits >> 48) < tunnels_in_65536_) return dig_tunnel(random);
    return rewire_patch(random, bits % 4 + 2, bits / 4 % 4 + 2);
  }

  std::optional<Standing> evaluate(Value floor) override {
    if (detour_weight_ != inexact) {
      const Value each = detour_weight_ > 0 ? detour_weight_ * value_per_step : -idle_charge();
      return passing({standing_.score + growth_ * detour_weight_, standing_.value + growth_ * each}, floor);
    }
    // A snake scores no more than its cells.
    if (is_box_ && standing_.value + growth_ * value_per_step < floor) return std::nullopt;
    if (is_box_) {
      const int score = score_of_change();
      return passing({score, score * value_per_step}, floor);
    }
    scorer_->flip_all(change_);
    const int score = scorer_->score();
    const bool hopeful = score != blocked && score * value_per_step >= floor;
    const std::optional<Standing> outcome = hopeful ? passing(measure(), floor) : std::nullopt;
    scorer_->flip_all(change_);
    return outcome;
  }

  void apply(const Standing& outcome) override {
    for (const Cell cell : change_.flips()) flip(cell);
    if (change_.start != no_cell) scorer_->move_start(change_.start);
    if (detour_weight_ != inexact) {
      for (const Cell cell : change_.flips()) weights_[cell] = detour_weight_;
    } else if (!is_box_ || outcome.score != standing_.score + growth_) {
      prune();
    }
    standing_ = outcome;
  }

  /// It rises with the number of times that the walker passes a cell.
  double melting_point() override {
    if (is_box_) return TUNE(CM, 0.4);
    int cells = 1;
    const Trail& trail = scorer_->trail();
    for (const Cell cell : trail.cells) cells += trail.walks[cell] > 0;
    return TUNE(RM, 0.6) * std::max(1.0, static_cast<double>(standing_.score) / cells);
  }

 private:
  static constexpr int inexact = -1;

  /// Corridors that add no steps, such as those to the farther starts, pay for the room that they take.
  static Value idle_charge() { return value_per_step * TUNE(IDLE, 0.5); }

  static std::optional<Standing> passing(Standing outcome, Value floor) {
    return outcome.value >= floor ? std::optional(outcome) : std::nullopt;
  }

  void flip(Cell cell) {
    scorer_->flip(cell);
    open_.flip(problem_.size.row(cell), problem_.size.column(cell));
  }

  void add_flip(Cell cell) {
    change_.add(cell);
    growth_ += layout().walls[cell] ? 1 : -1;
  }

  Standing measure() {
    const Trail& trail = scorer_->trail();
    int idle = 0;
    for (const Cell cell : trail.cells) idle += trail.walks[cell] == 0 && problem_.takes_wall(cell);
    const int score = scorer_->score();
    return {score, score * value_per_step - idle * idle_charge()};
  }

  void prune() {
    standing_ = measure();
    const Trail& trail = scorer_->trail();
    std::ranges::fill(on_trail_, 0);
    for (const Cell cell : trail.cells) on_trail_[cell] = 1;
    for (Cell cell = 0; cell < problem_.size.cells(); ++cell) {
      if ((on_trail_[cell] | layout().walls[cell]) == 0 && problem_.takes_wall(cell)) flip(cell);
    }
    if (is_box_) return;
    bridges_.survey(layout());
    for (const Cell cell : trail.cells)
      weights_[cell] = bridges_.is_bridge(cell) ? trail.walks[cell] : inexact;
  }

  bool rewire_patch(Random& random, int rows_in, int columns_in) {
    const Size size = problem_.size;
    const int top = random.below(size.height) - rows_in;
    const int left = random.below(size.width) - columns_in;
    const Patch first = Patch{1} << (8 * rows_in + columns_in);
    const Patch movable = movable_.cut(top, left);
    Rewiring rewiring;
    if ((movable & first) == 0 || !rewire(open_.cut(top, left), movable, first, is_box_, random, rewiring))
      return false;

    const auto first_cell = [&](Patch cells) {
      return size.cell(top + std::countr_zero(cells) / 8, left + std::countr_zero(cells) % 8);
    };
    for (Patch rest = rewiring.opened | rewiring.closed; rest != 0; rest &= rest - 1)
      add_flip(first_cell(rest));
    if (rewiring.is_detour) detour_weight_ = weights_[first_cell(rewiring.closed)];
    if (!layout().start) return rewiring.opened != 0;

    const int row = size.row(*layout().start) - top;
    const int column = size.column(*layout().start) - left;
    const Patch start = Size{8, 8}.contains(row, column) ? Patch{1} << (8 * row + column) : 0;
    if ((start & patch_zone & ~rewiring.ends) == 0) return true;
    if (rewiring.new_ends != 0) change_.start = first_cell(rewiring.new_ends);
    return change_.start != no_cell;
  }

  bool can_flip(Cell cell) const {
    return cell != no_cell && problem_.takes_wall(cell) && cell != layout().start && !change_.has(cell);
  }

  /// Closes a cell, and digs from beside it through the walls until the tunnel meets an open cell.
  bool dig_tunnel(Random& random) {
    const Cell cut = random.below(problem_.size.cells());
    if (!can_flip(cut) || !is_open(cut)) return false;
    add_flip(cut);
    Cell head = cut;
    for (int steps = random.between(1, TUNE(WALK, 4)); steps > 0; --steps) {
      const Cell next = offset(head, compass[random.below(4)]);
      if (next != no_cell && is_open(next) && next != cut) head = next;
    }
    if (head == cut) return false;
    int heading = random.below(4);
    for (int tries = 0; tries < 40 && change_.count < 24; ++tries) {
      const Cell next = offset(head, compass[heading]);
      if (!can_flip(next) || is_open(next)) {
        heading = random.below(4);
        continue;
      }
      add_flip(next);
      for (const Direction& direction : directions(Moves::four)) {
        const Cell met = offset(next, direction);
        if (met != no_cell && met != head && met != cut && is_open(met)) return true;
      }
      head = next;
      if (random.percent(40)) heading = (heading + (random.percent(50) ? 1 : 3)) % 4;
    }
    return is_box_ && change_.count > 1;
  }

  bool is_box_;
  int tunnels_in_65536_ = 0;
  PatchBoard open_;
  PatchBoard movable_;
  BridgeFinder bridges_;
  CellFlags on_trail_;
  std::vector<int> weights_;  // by open cell: the steps that one more cell in its corridor adds

  int growth_ = 0;  // the open cells that the proposal adds
  int detour_weight_ = inexact;
};

}  // namespace

std::unique_ptr<Landscape> make_corridor_landscape(const Problem& problem) {
  return std::make_unique<CorridorLandscape>(problem);
}

}  // namespace longmaze
