#include "search/generate/shaper.hpp"

#include <algorithm>
#include <utility>

#include "core/score/reference.hpp"

namespace longmaze {

Shaper::Shaper(const Problem& problem, const Wish& wish)
    : problem_(problem),
      wish_(wish),
      unit_(problem.unit()),
      catalogue_(problem),
      graph_(wish.connected ? graph_of(problem) : Graph()),
      is_site_(problem.size.cells()),
      scorer_(make_scorer(problem)),
      stock_(problem) {
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    is_site_[cell] = problem.takes_wall(cell) && !(problem.border_entrance && problem.is_on_edge(cell));
    if (is_site_[cell]) sites_.push_back(cell);
  }
}

void Shaper::assign(const Layout& layout) {
  layout_ = with_start(problem_, layout);
  scorer_->assign(layout_);
  stock_ = Stock(problem_, layout_);
  towers_ = towers_of(layout_);
  layout_.listed.clear();
  open_ = open_cells(problem_, layout_);
  open_places_ = 0;
  for (Cell cell = 0; cell < std::ssize(open_); ++cell)
    open_places_ += open_[cell] && catalogue_.board().is_place(cell);
  tower_at_.assign(open_.size(), -1);
  for (int tower = 0; tower < std::ssize(towers_); ++tower) {
    for (const Cell cell : towers_[tower].cells) tower_at_[cell] = tower;
  }
  rivals_.clear();
  score_ = scorer_->score();
  route_ = scorer_->trail().cells;
  changes_since_route_ = 0;
  stranded_ = count_stranded();
  fault_ = fault_at(score_, stranded_);
}

void Shaper::add_rival(const CellFlags& walls) {
  Rival& rival = rivals_.emplace_back(Rival{walls});
  for (std::size_t cell = 0; cell < walls.size(); ++cell)
    rival.difference += walls[cell] != layout_.walls[cell];
  fault_ = fault_at(score_, stranded_);
}

void Shaper::toggle(const Tower& tower, bool builds) {
  builds ? scorer_->build(tower) : scorer_->demolish(tower);
  stock_.take(tower.entry, builds ? 1 : -1);
  for (const Cell cell : tower.cells) {
    layout_.walls[cell] = builds;
    open_[cell] = !builds;
    if (catalogue_.board().is_place(cell)) open_places_ += builds ? -1 : 1;
    for (Rival& rival : rivals_) rival.difference += rival.walls[cell] != builds ? 1 : -1;
    tower_at_[cell] = builds ? static_cast<int>(towers_.size()) : -1;
  }
  if (builds) towers_.push_back(tower);
}

void Shaper::take_away(int tower) {
  for (const Cell cell : towers_.back().cells) tower_at_[cell] = tower;
  std::swap(towers_[tower], towers_.back());
  removed_.push_back(std::move(towers_.back()));
  towers_.pop_back();
  toggle(removed_.back(), false);
}

/// A new tower evicts those in its way, and others until the stock pays for it. Returns whether that is
/// legal.
bool Shaper::choose_change(Random& random) {
  const Cell cell = !route_.empty() && random.percent(25) ? random.pick(route_) : random.pick(sites_);
  if (!is_site_[cell]) return false;
  if (tower_at_[cell] >= 0) {
    take_away(tower_at_[cell]);
    return true;
  }
  const int piece = random.below(static_cast<int>(catalogue_.pieces().size()));
  const int part = random.below(static_cast<int>(catalogue_.pieces()[piece].shape.size()));
  Tower tower;
  if (!catalogue_.place(catalogue_.covering(piece, part, cell), tower) ||
      std::ranges::any_of(tower.cells,
                          [&](Cell covered) { return !is_site_[covered] || covered == layout_.start; }))
    return false;
  for (const Cell covered : tower.cells) {
    if (tower_at_[covered] >= 0) take_away(tower_at_[covered]);
  }
  for (int tries = 0; tries < 3 && stock_.left(tower.entry) < 1 && !towers_.empty(); ++tries) {
    const int other = random.below(static_cast<int>(towers_.size()));
    if (is_site_[towers_[other].cells.front()]) take_away(other);
  }
  // A corridor that is cut needs another way, so a wall beside the cut often goes with it.
  if (const std::span ring = catalogue_.board().ring(); !ring.empty() && random.percent(30)) {
    const Cell beside = catalogue_.board().offset(cell, random.pick(ring));
    if (beside != no_cell && is_site_[beside] && tower_at_[beside] >= 0) take_away(tower_at_[beside]);
  }
  if (stock_.left(tower.entry) < 1) return false;
  added_ = std::move(tower);
  toggle(added_, true);
  return true;
}

void Shaper::try_change(Random& random) {
  if (sites_.empty()) return;
  removed_.clear();
  added_.cells.clear();
  const Score allowed = fault_ + (fault_ > 0 && random.percent(1) ? 2 * unit_ : 0);
  const Score score = choose_change(random) ? scorer_->score() : blocked;
  if (score != blocked && fault_at(score, 0) <= allowed) {
    if (const int stranded = count_stranded();
        stranded <= stranded_ && fault_at(score, stranded) <= allowed) {
      if (score != score_ || ++changes_since_route_ % 16 == 0) route_ = scorer_->trail().cells;
      std::tie(score_, stranded_, fault_) = std::tuple(score, stranded, fault_at(score, stranded));
      return;
    }
  }
  if (!added_.cells.empty()) {
    towers_.pop_back();
    toggle(added_, false);
  }
  for (const Tower& tower : removed_) toggle(tower, true);
}

/// The open cells that cannot be reached from the start.
int Shaper::count_stranded() {
  if (!wish_.connected) return 0;
  CellFlags is_seen(graph_.size());
  CellFlags is_met(open_.size());
  queue_ = {layout_.start ? *layout_.start : problem_.starts().front()};
  is_seen[queue_.front()] = is_met[queue_.front()] = 1;
  int met = 1;
  for (std::size_t next = 0; next < queue_.size(); ++next) {
    for (const Arc& arc : graph_[queue_[next]]) {
      if (is_seen[arc.to] || !arc.is_free(open_)) continue;
      is_seen[arc.to] = 1;
      met += std::exchange(is_met[arc.cell], 1) == 0;
      queue_.push_back(arc.to);
    }
  }
  return open_places_ - met;
}

Score Shaper::fault_at(Score score, int stranded) const {
  Score cells = stranded;
  for (const Rival& rival : rivals_) cells += std::max(wish_.difference - rival.difference, 0);
  return std::max({wish_.shortest - score, score - wish_.longest, Score{0}}) + cells * unit_;
}

Scored Shaper::settle() {
  Layout layout = {.walls = CellFlags(open_.size()), .sold = layout_.sold};
  for (const Tower& tower : towers_) layout.build(tower);
  Scored settled = judged(problem_, with_start(problem_, std::move(layout)));
  if (settled.layout.start != layout_.start) {
    layout_.start = settled.layout.start;
    scorer_->move_start(*layout_.start);
    stranded_ = count_stranded();
  }
  score_ = scorer_->score();
  if (score_ != settled.score)
    throw std::logic_error("the reference scorer does not confirm a maze; please report this problem");
  fault_ = fault_at(score_, stranded_);
  return settled;
}

}  // namespace longmaze
