// Moves for towers of several cells. A new tower evicts those in its way, so that moves get on in a full map.
#include <algorithm>

#include "core/model/towers.hpp"
#include "search/local/landscape.hpp"

namespace longmaze {
namespace {

class TowerLandscape final : public Landscape {
 public:
  explicit TowerLandscape(const Problem& problem)
      : Landscape(problem, tallies_for(moves)),
        catalogue_(problem),
        budget_(problem.wall_budget.value_or(problem.size.cells())),
        standing_on_(problem.size.cells()),
        used_(catalogue_.shapes().size()) {}

  void assign(const Layout& layout) override {
    take_layout(layout);
    std::ranges::fill(used_, 0);
    for (const Tower& tower : layout.towers)
      register_tower({*catalogue_.shape_of(tower), tower.front()}, tower);
    arrive();
  }

  Layout random_layout(Random& random) override {
    return trunk_or_bare_layout(2 * std::min(budget_, problem_.size.cells()), random);
  }

  bool propose(std::uint64_t ticket) override {
    Random random(scramble(ticket));
    removed_.clear();
    added_.clear();
    flips_.clear();
    change_.clear();
    move_ = layout().start && random.percent(3) ? start_move
            : layout().towers.empty()           ? 0
                                                : pick_move(moves, random);
    return (this->*moves[move_].draw)(random) && make_room(random) &&
           (!flips_.empty() || change_.start != no_cell);
  }

  std::optional<Standing> evaluate(Value floor) override {
    const Standing outcome = standing_with(flips_, change_.start, floor);
    if (outcome.score == blocked && standing_.score != blocked) return std::nullopt;
    return outcome.if_at_least(floor);
  }

  void apply(const Standing& /*outcome*/) override {
    for (const Site& site : removed_) {
      layout_.demolish(cells_of(site));
      --used_[site.shape];
    }
    for (const Site& site : added_) {
      layout_.build(cells_of(site));
      register_tower(site, tower_);
    }
    scorer_->flip_all(flips_);
    make_change();
    arrive();
  }

  double melting_point() override { return 1.3 * static_cast<double>(problem_.legs() * problem_.unit()); }

 private:
  struct Site {
    int shape;
    Cell first;
    bool operator==(const Site&) const = default;
  };

  const Tower& cells_of(Site site) {
    catalogue_.place(site.shape, site.first, tower_);
    return tower_;
  }

  void register_tower(Site site, const Tower& tower) {
    ++used_[site.shape];
    for (const Cell cell : tower) standing_on_[cell] = site;
  }

  void arrive() {
    trail_ = &scorer_->trail();
    standing_ = standing_at(scorer_->score());
  }

  void toggle(Site site) {
    for (const Cell cell : cells_of(site)) {
      const auto earlier = std::ranges::find(flips_, cell);
      earlier == flips_.end() ? flips_.push_back(cell) : void(flips_.erase(earlier));
    }
  }

  bool take_away(Site site) {
    if (std::ranges::count(removed_, site) > 0) return false;
    removed_.push_back(site);
    toggle(site);
    return true;
  }

  bool put(Site site) {
    if (site.first == no_cell || !catalogue_.place(site.shape, site.first, wanted_)) return false;
    for (const Cell cell : wanted_) {
      if (layout().walls[cell]) take_away(standing_on_[cell]);
      const bool is_taken = layout().walls[cell] != std::ranges::count(flips_, cell);
      if (is_taken || cell == layout().start) return false;
    }
    added_.push_back(site);
    toggle(site);
    return true;
  }

  /// Any shape, in any way that covers the cell.
  bool put_on(Cell cell, Random& random) {
    const int shape = random.below(static_cast<int>(catalogue_.shapes().size()));
    const Offset covering =
        catalogue_.shapes()[shape][random.below(static_cast<int>(catalogue_.shapes()[shape].size()))];
    return cell != no_cell && put({shape, offset(cell, -covering.rows, -covering.columns)});
  }

  Site any_tower(Random& random) const {
    return standing_on_[layout().towers[random.below(static_cast<int>(layout().towers.size()))].front()];
  }

  /// Takes other towers away until the budget and the counts hold.
  bool make_room(Random& random) {
    for (int tries = 0; tries < 8; ++tries) {
      after_ = used_;
      for (const Site& site : removed_) --after_[site.shape];
      for (const Site& site : added_) ++after_[site.shape];
      if (std::ssize(layout().towers) + std::ssize(added_) - std::ssize(removed_) <= budget_ &&
          catalogue_.allows(after_))
        return true;
      if (!layout().towers.empty()) take_away(any_tower(random));
    }
    return false;
  }

  bool add(Random& random) {
    return put_on(standing_.score == blocked || trail_->cells.empty() ? random.below(problem_.size.cells())
                                                                      : random.pick(trail_->cells),
                  random);
  }

  bool remove(Random& random) { return take_away(any_tower(random)); }

  bool shift(Random& random) {
    const Site site = any_tower(random);
    return take_away(site) && put({site.shape, offset(site.first, random.pick(compass))});
  }

  /// Moves some towers that touch, all by the same step.
  bool shift_group(Random& random) {
    take_away(any_tower(random));
    const auto largest = static_cast<std::size_t>(random.between(2, 6));
    for (std::size_t index = 0; index < removed_.size() && removed_.size() < largest; ++index) {
      wanted_ = cells_of(removed_[index]);
      for (int tries = 0; tries < 12 && removed_.size() < largest; ++tries) {
        const Cell from = random.pick(wanted_);
        const Cell cell = offset(from, random.pick(compass));
        if (cell != no_cell && layout().walls[cell]) take_away(standing_on_[cell]);
      }
    }
    const Direction& step = compass[random.below(random.percent(70) ? 4 : 8)];
    for (std::size_t index = removed_.size(); index > 0; --index)
      put({removed_[index - 1].shape, offset(removed_[index - 1].first, step)});
    return true;
  }

  /// Opens a gap, and closes another near it.
  bool move_gap(Random& random) {
    const Site site = any_tower(random);
    return take_away(site) && put_on(near(site.first, 4, random), random);
  }

  bool replace(Random& random) {
    const Site site = any_tower(random);
    const Cell cell = random.pick(cells_of(site));
    return take_away(site) && put_on(offset(cell, random.pick(compass)), random);
  }

  bool move_start(Random& random) {
    change_.start =
        random.percent(50) ? random.pick(trail_->cells) : offset(*layout().start, random.pick(compass));
    return can_start_at(change_.start);
  }

  static constexpr std::array<Move<TowerLandscape>, 7> moves = {
      {{"add", 28, &TowerLandscape::add},
       {"remove", 4, &TowerLandscape::remove},
       {"shift", 28, &TowerLandscape::shift},
       {"shift a group", 14, &TowerLandscape::shift_group},
       {"replace", 18, &TowerLandscape::replace},
       {"move a gap", 8, &TowerLandscape::move_gap},
       {"start", 0, &TowerLandscape::move_start}}};
  static constexpr int start_move = 6;

  TowerCatalogue catalogue_;
  int budget_;
  std::vector<Site> standing_on_;  // by wall
  std::vector<int> used_;          // by shape
  const Trail* trail_ = nullptr;
  // The proposal, and scratch space.
  std::vector<Site> removed_;
  std::vector<Site> added_;
  std::vector<Cell> flips_;
  std::vector<int> after_;
  Tower tower_;
  Tower wanted_;
};

}  // namespace

std::unique_ptr<Landscape> make_tower_landscape(const Problem& problem) {
  return std::make_unique<TowerLandscape>(problem);
}

}  // namespace longmaze
