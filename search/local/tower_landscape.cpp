// Moves for towers of several cells. A new tower evicts those in its way, so that moves get on in a full map.
#include <algorithm>
#include <utility>

#include "core/model/towers.hpp"
#include "search/local/soft_budget.hpp"

namespace longmaze {
namespace {

class TowerLandscape final : public Landscape {
 public:
  explicit TowerLandscape(const Problem& problem)
      : Landscape(problem, tallies_for(moves)),
        catalogue_(problem),
        budget_(problem.wall_budget.value_or(problem.size.cells())),
        standing_on_(problem.size.cells()),
        used_(catalogue_.shapes().size()),
        is_flipped_(problem.size.cells()) {
    for (int shape = 0; shape < std::ssize(catalogue_.shapes()); ++shape) {
      Footprint& footprint = footprints_.emplace_back();
      for (const Offset& part : catalogue_.shapes()[shape])
        footprint.steps.push_back(problem.size.cell(part.rows, part.columns));
      for (Cell cell = 0; cell < problem.size.cells(); ++cell)
        footprint.fits_at.push_back(catalogue_.place(shape, cell, tower_));
    }
  }

  void assign(const Layout& layout) override {
    take_layout(layout);
    std::ranges::fill(used_, 0);
    for (const Tower& tower : layout.towers)
      register_tower({*catalogue_.shape_of(tower), tower.front()}, tower);
    arrive();
  }

  Layout random_layout(Random& random) override {
    return trunk_or_bare_layout(2 * std::min(budget_.towers(), problem_.size.cells()), random);
  }

  bool propose(std::uint64_t ticket) override {
    Random random(scramble(ticket));
    removed_.clear();
    added_.clear();
    change_.clear();
    move_ = layout().start && random.percent(3) ? start_move
            : layout().towers.empty()           ? 0
                                                : pick_move(moves, random);
    const bool is_drawn = (this->*moves[move_].draw)(random) && make_room(random);
    collect_flips();
    return is_drawn && (!flips_.empty() || change_.start != no_cell);
  }

  std::optional<Standing> evaluate(Value floor) override {
    const Standing plain = standing_with(flips_, change_.start, budget_.needed_for(floor, towers_after()));
    if (plain.score == blocked && steps_ != blocked) return std::nullopt;
    return budget_.charged(plain, towers_after()).if_at_least(floor);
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

  struct Footprint {
    std::vector<int> steps;  // from the first cell to each
    CellFlags fits_at;       // by first cell, on the empty map
  };

  const std::vector<int>& steps_of(Site site) const { return footprints_[site.shape].steps; }
  Cell any_cell_of(Site site, Random& random) const { return site.first + random.pick(steps_of(site)); }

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
    steps_ = scorer_->score();
    standing_ = budget_.charged(standing_at(steps_), static_cast<int>(layout().towers.size()));
  }

  int towers_after() const {
    return static_cast<int>(layout().towers.size() + added_.size() - removed_.size());
  }

  void toggle(Site site) {
    for (const int step : steps_of(site)) is_flipped_[site.first + step] ^= 1;
  }

  /// Moves the flips from the flags to the list.
  void collect_flips() {
    flips_.clear();
    for (const std::vector<Site>* sites : {&removed_, &added_}) {
      for (const Site site : *sites) {
        for (const int step : steps_of(site)) {
          if (std::exchange(is_flipped_[site.first + step], 0)) flips_.push_back(site.first + step);
        }
      }
    }
  }

  bool take_away(Site site) {
    if (std::ranges::count(removed_, site) > 0) return false;
    removed_.push_back(site);
    toggle(site);
    return true;
  }

  bool put(Site site) {
    if (site.first == no_cell || !footprints_[site.shape].fits_at[site.first]) return false;
    for (const int step : steps_of(site)) {
      const Cell cell = site.first + step;
      if (layout().walls[cell]) take_away(standing_on_[cell]);
      const bool is_taken = layout().walls[cell] != is_flipped_[cell];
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
      if (towers_after() <= budget_.towers() + SoftBudget::most_excess && catalogue_.allows(after_))
        return true;
      if (!layout().towers.empty()) take_away(any_tower(random));
    }
    return false;
  }

  bool add(Random& random) {
    return put_on(steps_ == blocked || trail_->cells.empty() ? random.below(problem_.size.cells())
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
      for (int tries = 0; tries < 12 && removed_.size() < largest; ++tries) {
        const Cell from = any_cell_of(removed_[index], random);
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
    const Cell cell = any_cell_of(site, random);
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
  std::vector<Footprint> footprints_;  // by shape
  SoftBudget budget_;
  std::vector<Site> standing_on_;  // by wall
  std::vector<int> used_;          // by shape
  const Trail* trail_ = nullptr;
  Score steps_ = blocked;  // the score, whatever the budget
  // The proposal, and scratch space.
  std::vector<Site> removed_;
  std::vector<Site> added_;
  CellFlags is_flipped_;  // while it is drawn
  std::vector<Cell> flips_;
  std::vector<int> after_;
  Tower tower_;
};

}  // namespace

std::unique_ptr<Landscape> make_tower_landscape(const Problem& problem) {
  return std::make_unique<TowerLandscape>(problem);
}

}  // namespace longmaze
