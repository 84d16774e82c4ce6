#include "search/local/corridor_moves.hpp"

#include <algorithm>
#include <utility>

namespace longmaze {

CorridorMoves::CorridorMoves(const Problem& problem, double tunnel_share)
    : Landscape(problem, {{"patch"}, {"tunnel"}}),
      is_box_(problem.kind() == Kind::box),
      tunnels_in_65536_(static_cast<std::uint64_t>(tunnel_share * 65536)),
      patches_(problem),
      on_trail_(problem.size.cells()),
      sides_(problem.size.cells()),
      dug_(problem.size.cells()) {
  take_layout(no_walls(problem));
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    for (int side = 0; side < 4; ++side) sides_[cell][side] = around_.beside(cell, 2 * side);
  }
}

void CorridorMoves::assign(const Layout& wanted) {
  for (Cell cell = 0; cell < problem_.size.cells(); ++cell) {
    if (wanted.walls[cell] != layout().walls[cell]) flip(cell);
  }
  if (wanted.start) move_start_to(*wanted.start);
  prune();
}

void CorridorMoves::flip(Cell cell) {
  flip_wall(cell);
  patches_.flip(cell);
}

void CorridorMoves::flip_change() {
  for (const Cell cell : change_.flips()) flip(cell);
  if (change_.start != no_cell) move_start_to(change_.start);
  if (is_box_ && !is_tail(tail_)) follow_tail();
}

bool CorridorMoves::is_tail(Cell cell) const {
  const auto is_there = [&](Cell other) { return other != no_cell && is_open(other); };
  return is_there(cell) && problem_.takes_wall(cell) && cell != layout().start &&
         std::ranges::count_if(sides_[cell], is_there) == 1;
}

/// The new tail is a flipped cell or lies beside one. A snake of one cell is its own tail.
void CorridorMoves::follow_tail() {
  tail_ = layout().start ? *layout().start : problem_.starts().front();
  for (const Cell cell : change_.flips()) {
    if (is_tail(cell)) tail_ = cell;
    for (const Cell side : sides_[cell]) tail_ = is_tail(side) ? side : tail_;
  }
}

void CorridorMoves::prune() {
  std::ranges::fill(on_trail_, 0);
  const Cells& trail = scorer_->trail().cells;
  for (const Cell cell : trail) on_trail_[cell] = 1;
  if (is_box_) tail_ = trail.front();
  for (Cell cell = 0; cell < problem_.size.cells(); ++cell) {
    if ((on_trail_[cell] | layout().walls[cell]) == 0 && problem_.takes_wall(cell)) flip(cell);
  }
  measure_standing();
}

bool CorridorMoves::propose(std::uint64_t ticket) {
  Random random(scramble(ticket));
  change_.clear();
  growth_ = 0;
  detoured_ = no_cell;
  move_ = random.next() >> 48 < tunnels_in_65536_ ? 1 : 0;
  return move_ == 1 ? dig_tunnel(random) : rewire_patch(random);
}

void CorridorMoves::add_flip(Cell cell) {
  change_.add(cell);
  growth_ += layout().walls[cell] ? 1 : -1;
}

// Away from its ends, a good snake allows little more than flipping a corner. The ends crawl through it and
// rebuild it as they go, so most patches are drawn around them.
bool CorridorMoves::draw_patch(Random& random, Rewiring& rewiring) {
  if (!is_box_ || random.percent(20)) return patches_.draw_anywhere(is_box_, random, rewiring);
  return patches_.draw_near(random.pick(std::array{layout().start.value_or(tail_), tail_}), true, random,
                            rewiring);
}

bool CorridorMoves::rewire_patch(Random& random) {
  Rewiring rewiring;
  if (!draw_patch(random, rewiring)) return false;
  for (Patch rest = rewiring.opened | rewiring.closed; rest != 0; rest &= rest - 1) {
    add_flip(patches_.first_cell(rest));
  }
  if (rewiring.is_detour) detoured_ = patches_.first_cell(rewiring.closed);
  if (!layout().start) return rewiring.opened != 0;

  if ((patches_.bit_of(*layout().start) & patch_zone & ~rewiring.ends) == 0) return true;
  if (rewiring.new_ends != 0) change_.start = patches_.first_cell(rewiring.new_ends);
  return change_.start != no_cell;
}

bool CorridorMoves::can_flip(Cell cell) const {
  return cell != no_cell && problem_.takes_wall(cell) && cell != layout().start && !change_.has(cell);
}

/// Closes a cell, and digs from an open cell, mostly one close by, to another.
bool CorridorMoves::dig_tunnel(Random& random) {
  const Cell cut = random.below(problem_.size.cells());
  if (!can_flip(cut) || !is_open(cut)) return false;
  add_flip(cut);
  Cell mouth = random.percent(20) ? random.below(problem_.size.cells()) : cut;
  for (int steps = random.between(1, 4); steps > 0; --steps) {
    const Cell next = sides_[mouth][random.below(4)];
    if (next != no_cell && is_open(next) && next != cut) mouth = next;
  }
  if (mouth == cut || !is_open(mouth)) return false;
  const int exit = find_tunnel(mouth, cut, random);
  for (int index = exit; index > 0; index = tunnels_[index].parent) add_flip(tunnels_[index].cell);
  return exit > 0;
}

/// Floods the walls from `mouth`, and stops at each that has another open neighbour. Returns the place in
/// `tunnels_` of one of those, or 0.
int CorridorMoves::find_tunnel(Cell mouth, Cell cut, Random& random) {
  const int longest = random.between(2, Change::most_flips - 1);
  tunnels_.assign(1, {mouth, 0, 0});
  int exit = 0;
  int exits = 0;
  for (int index = 0; index < std::ssize(tunnels_) && index < 400; ++index) {
    const Dig dig = tunnels_[index];
    const auto is_met = [&](Cell next) {
      return next != no_cell && next != mouth && next != cut && is_open(next);
    };
    if (index > 0 && std::ranges::any_of(sides_[dig.cell], is_met)) {
      if (random.below(++exits) == 0) exit = index;
      continue;
    }
    const int first = random.below(4);
    for (int side = 0; side < 4 && dig.length < longest; ++side) {
      const Cell next = sides_[dig.cell][(first + side) % 4];
      if (next == no_cell || !layout().walls[next] || std::exchange(dug_[next], 1)) continue;
      tunnels_.push_back({next, index, dig.length + 1});
    }
  }
  for (const Dig& dig : tunnels_) dug_[dig.cell] = 0;
  return exit;
}

}  // namespace longmaze
