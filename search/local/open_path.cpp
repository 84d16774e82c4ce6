#include "search/local/open_path.hpp"

#include <algorithm>
#include <utility>

#include "core/support/error.hpp"

namespace longmaze {

OpenPath::OpenPath(const Problem& problem)
    : neighbours_(corridor_graph(problem)), spots_(problem.size.cells()), sources_(spots_.size(), no_cell) {
  const std::shared_ptr<const Board> board = make_board(problem);
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    is_place_.push_back(board->is_place(cell));
    const auto ways = static_cast<int>(neighbours_[cell].size());
    spots_[cell].appeal = static_cast<std::int16_t>(ways < 2 ? 20 : 1 + 800 / ways);
  }
  if (!problem.starts().empty()) fixed_[0] = problem.starts().front();
  if (problem.kind() != Kind::box) fixed_[1] = problem.goals().front();
  for (const Cell end : fixed_) {
    if (end != no_cell) spots_[end].wanted = 1;
  }
}

Cells OpenPath::shortest_way(const CellFlags& open, std::optional<Cell> start) const {
  const Cell from = start.value_or(fixed_[0]);
  Cells parents(spots_.size(), no_cell);
  Cells queue = {parents[from] = from};
  Cell last = from;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    if (is_place_[queue[head]]) last = queue[head];
    if (last == fixed_[1]) break;
    for (const Cell next : neighbours_[queue[head]]) {
      if (open[next] && parents[next] == no_cell) parents[queue.emplace_back(next)] = queue[head];
    }
  }
  if (fixed_[1] != no_cell && last != fixed_[1]) return shortest_way(CellFlags(open.size(), 1), start);
  Cells way = {last};
  while (way.back() != from) way.push_back(parents[way.back()]);
  return {way.rbegin(), way.rend()};
}

void OpenPath::assign(const Cells& cells) {
  for (Cell cell = 0; cell < std::ssize(spots_); ++cell) {
    if (spots_[cell].is_on) flip(cell);
  }
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const Spot& spot = spots_[cells[index]];
    if (spot.is_on || spot.degree != (index > 0) || (index > 0 && spot.mix != cells[index - 1]))
      throw InputError("'path' touches itself, or has a gap");
    flip(cells[index]);
  }
  if (cells.empty() || (fixed_[0] != no_cell && cells.front() != fixed_[0]) ||
      (fixed_[1] != no_cell && cells.back() != fixed_[1]))
    throw InputError("'path' does not join the start and the goal");
  ends_ = {cells.front(), cells.back()};
  keep();
}

Cells OpenPath::cells() const {
  Cells cells = {ends_[0]};
  for (Cell before = 0; cells.back() != ends_[1];)
    cells.push_back(spots_[cells.back()].mix ^ std::exchange(before, cells.back()));
  return cells;
}

inline void OpenPath::flip(Cell cell) {
  const int more = (spots_[cell].is_on = !spots_[cell].is_on) ? 1 : -1;
  size_ += more;
  for (const Cell next : neighbours_[cell]) {
    spots_[next].degree += more;
    spots_[next].mix ^= cell;
  }
}

void OpenPath::keep() {
  flips_.clear();
  kept_ends_ = ends_;
  undo();
}

void OpenPath::undo() {
  for (; !flips_.empty(); flips_.pop_back()) flip(flips_.back());
  ends_ = kept_ends_;
  tips_.assign(ends_.begin(), ends_.end());
  lacking_ = lack(ends_[0]) + (size_ > 1 ? lack(ends_[1]) : 0);
  is_tangled_ = false;
}

inline void OpenPath::add(Cell cell) {
  lacking_ += 2 - 2 * spots_[cell].degree;
  flip(flips_.emplace_back(cell));
  tips_.push_back(cell);
}

bool OpenPath::remove(Cell cell) {
  if (cell == no_cell || spots_[cell].wanted == 1 || size_ == 1) return false;
  lacking_ += 2 * spots_[cell].degree - 2;
  flip(flips_.emplace_back(cell));
  for (const Cell next : neighbours_[cell]) {
    if (spots_[next].is_on) tips_.push_back(next);
  }
  return true;
}

Cell OpenPath::any_neighbour_on_path(Cell cell, Cell except, Random& random) const {
  Cell chosen = no_cell;
  for (const Cell next : neighbours_[cell]) {
    if (spots_[next].is_on && next != except && (chosen == no_cell || random.percent(50))) chosen = next;
  }
  return chosen;
}

bool OpenPath::cut_end(int length, Random& random) {
  const int end = fixed_[0] != no_cell ? 1 : fixed_[1] != no_cell ? 0 : random.below(2);
  tips_.push_back(ends_[end]);
  while (length-- > 0 && remove(tips_.back())) continue;
  return true;
}

bool OpenPath::cut_stretch(int length, Random& random) {
  Cell cell = no_cell;
  for (int tries = 0; tries < 12 && (cell == no_cell || !spots_[cell].is_on); ++tries)
    cell = random.below(static_cast<int>(spots_.size()));
  if (!spots_[cell].is_on || spots_[cell].degree < 2 || !remove(cell)) return false;
  if (random.percent(50)) std::swap(tips_.back(), tips_.end()[-2]);
  while (--length > 0 && spots_[tips_.back()].degree == 1 && remove(tips_.back())) continue;
  return true;
}

/// A neighbour that touches nothing, or one other tip, or else with a bite one other cell of the path.
Cell OpenPath::step_from(Cell tip, bool may_bite, Random& random) const {
  Cell chosen = no_cell;
  int total = 0;
  for (const Cell next : neighbours_[tip]) {
    const Spot& spot = spots_[next];
    if (spot.is_on || spot.degree > 2) continue;
    const int weight = spot.degree == 1 || is_joining(spot.mix ^ tip) ? spot.appeal
                       : may_bite                                     ? 1 + spot.appeal / 2
                                                                      : 0;
    total += weight;
    if (weight > 0 && (total == weight || random.below(total) < weight)) chosen = next;
  }
  return chosen;
}

/// The same at the end of a shortest way over cells that touch nothing, which no random walk would find where
/// most turns are dead ends. It lays that way, and moves the tip up to the cell.
Cell OpenPath::tunnel_from(Cell& tip, bool may_bite, Random& random) {
  const std::size_t most_cells = std::size_t{8} << random.below(4);
  dug_.assign(1, sources_[tip] = tip);
  Cell chosen = no_cell;
  int total = 0;
  for (std::size_t head = 0; head < dug_.size() && dug_.size() < most_cells; ++head) {
    const Cell from = dug_[head];
    if (head > 0 && spots_[from].degree > (sources_[from] == tip)) continue;
    for (const Cell next : neighbours_[from]) {
      const int contacts = spots_[next].degree - (head == 0);
      if (spots_[next].is_on || contacts > 1 || sources_[next] != no_cell) continue;
      sources_[dug_.emplace_back(next)] = from;
      const int weight = contacts == 0                                          ? 0
                         : is_joining(spots_[next].mix ^ (head == 0 ? tip : 0)) ? 16
                                                                                : may_bite;
      total += weight;
      if (weight > 0 && random.below(total) < weight) chosen = next;
    }
  }
  for (auto last = dug_.rbegin(); chosen == no_cell && *last != tip; ++last) {
    if (spots_[*last].degree == (sources_[*last] == tip)) chosen = *last;
  }
  const auto lay_up_to = [&](const auto& lay, Cell cell) -> void {
    if (cell == dug_.front()) return;
    lay(lay, sources_[cell]);
    add(tip = cell);
  };
  if (chosen != no_cell) lay_up_to(lay_up_to, sources_[chosen]);
  for (const Cell cell : dug_) sources_[cell] = no_cell;
  return chosen;
}

bool OpenPath::grow_from(Cell tip, Licence& left, Random& random) {
  const bool digs = left.tunnels > 0 && random.percent(50);
  left.tunnels -= digs;
  const Cell chosen =
      digs ? tunnel_from(tip, left.bites > 0, random) : step_from(tip, left.bites > 0, random);
  if (chosen == no_cell) return false;
  if (spots_[chosen].degree == 1) return add(chosen), true;
  const Cell met = spots_[chosen].mix ^ tip;
  is_tangled_ |= met == kept_ends_[0] || met == kept_ends_[1];
  if (is_joining(met)) return add(chosen), true;
  --left.bites;
  is_tangled_ = true;
  const Cell victim = any_neighbour_on_path(met, tip, random);
  if (lack(met) > 0 || victim == no_cell || spots_[victim].wanted == 1) return false;
  add(chosen);
  return remove(victim);
}

bool OpenPath::regrow(Licence left, Random& random) {
  const std::size_t cut = flips_.size();
  const int size_before = size_ + static_cast<int>(cut);
  for (;; --left.steps) {
    while (!tips_.empty() && lack(tips_.back()) <= 0) tips_.pop_back();
    // The ends that the cut has not touched rest, unless a piece is still loose.
    if (tips_.size() <= (lacking_ > free_ends() ? 0 : 2)) break;
    const Cell tip = tips_.back();
    is_tangled_ |= tips_.size() <= 2;
    if ((left.steps > 0 || !is_place_[tip]) && grow_from(tip, left, random)) continue;
    // A tip that is stuck may become an end, if an old end takes its place.
    if (lacking_ <= free_ends()) break;
    if (free_ends() == 0 || left.steps <= 0 || std::exchange(is_tangled_, true)) return false;
    std::rotate(tips_.begin() + 2, tips_.end() - 1, tips_.end());
  }
  const bool is_unchanged =
      size_ == size_before &&
      std::is_permutation(flips_.begin(), flips_.begin() + static_cast<std::ptrdiff_t>(cut),
                          flips_.begin() + static_cast<std::ptrdiff_t>(cut), flips_.end());
  return lacking_ == free_ends() && !is_unchanged;
}

bool OpenPath::is_whole() {
  // An old end stays as it is, and any other lies beside a flipped cell.
  std::array<Cell, 2> ends = fixed_;
  for (const int end : {0, 1}) {
    if (ends[end] == no_cell && lack(kept_ends_[end]) > 0 && kept_ends_[end] != ends[1 - end])
      ends[end] = kept_ends_[end];
  }
  for (const Cell tip : tips_) {
    if (lack(tip) <= 0 || tip == ends[0] || tip == ends[1]) continue;
    ends[ends[0] == no_cell ? 0 : 1] = tip;
  }
  const auto is_end = [&](Cell end) { return end != no_cell && is_place_[end] && spots_[end].degree == 1; };
  if (!is_end(ends[0]) || !is_end(ends[1])) return false;
  ends_ = ends;
  int count = 1;
  for (Cell cell = ends[0], before = 0; is_tangled_ && cell != ends[1]; ++count)
    cell = spots_[cell].mix ^ std::exchange(before, cell);
  return !is_tangled_ || count == size_;
}

}  // namespace longmaze
