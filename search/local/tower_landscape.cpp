// Moves for any pieces on any board: with shapes, counts, prices and guns, and with kept towers for sale.
#include <algorithm>

#include "search/local/priced_landscape.hpp"
#include "search/local/tower_yard.hpp"

namespace longmaze {
namespace {

int cheapest_price(const Problem& problem) {
  return std::max(std::ranges::min(problem.entries, {}, &TowerKind::price).price, 1);
}

SoftBudget soft_budget(const Problem& problem) {
  // Idle walls must go before their gold can buy a gun.
  const int dearest = std::ranges::max(problem.entries, {}, &TowerKind::price).price;
  return SoftBudget(problem.wall_budget || problem.gold ? most_towers(problem) : problem.size.cells(),
                    problem.gold ? 2 * (dearest / cheapest_price(problem)) : 2);
}

class TowerLandscape final : public PricedLandscape {
 public:
  explicit TowerLandscape(const Problem& problem)
      : PricedLandscape(problem, tallies_for(moves), soft_budget(problem)),
        yard_(problem, layout_),
        pieces_(yard_.catalogue().pieces()),
        cheapest_(cheapest_price(problem)) {
    for (int piece = 0; piece < std::ssize(pieces_); ++piece) {
      if (!problem.entries[pieces_[piece].entry].is_armed()) plain_pieces_.push_back(piece);
      std::vector<int>& twins = twins_.emplace_back();
      for (int other = 0; other < std::ssize(pieces_); ++other) {
        if (other != piece && pieces_[other].shape == pieces_[piece].shape) twins.push_back(other);
      }
      has_twins_ |= !twins.empty();
    }
  }

  void assign(const Layout& layout) override {
    take_layout(layout);
    forget_route();
    yard_.survey();
    arrive(load());
  }

  Layout random_layout(Random& random) override {
    return trunk_or_bare_layout(2 * std::min(budget_.towers(), problem_.size.cells()), random);
  }

  bool propose(std::uint64_t ticket) override {
    Random random(scramble(ticket));
    change_.clear();
    adapt_price(ticket);
    yard_.begin();
    move_ = layout().start && random.percent(3)       ? start_move
            : problem_.sales > 0 && random.percent(8) ? sale_move
            : yard_.towers().empty()                  ? 0
            : has_twins_ && random.percent(8)         ? swap_move + random.below(2)
                                                      : pick_move(moves, random);
    const bool is_drawn = (this->*moves[move_].draw)(random) && make_room(random);
    yard_.end();
    return is_drawn &&
           (!yard_.flips().empty() || change_.start != no_cell || move_ > start_move || yard_.changes_fire());
  }

  std::optional<Standing> evaluate(Value floor) override {
    yard_.show(*scorer_, 1);
    const Standing plain = standing_with({}, change_.start, budget_.needed_for(floor, load()));
    yard_.show(*scorer_, -1);
    return outcome(plain, load(), floor);
  }

  void apply(const Standing& /*outcome*/) override {
    yard_.show(*scorer_, 1);
    yard_.commit();
    make_change();
    arrive(load());
  }

  int extent() const override { return std::min(Landscape::extent(), std::max(12 * budget_.towers(), 2000)); }

  /// About what a step adds that all legs take.
  double melting_point() override {
    const double weight = has_plateaus_ && plain_score() > 0
                              ? static_cast<double>(plain_score()) / static_cast<double>(length_)
                              : 1;
    return 1.3 * weight * static_cast<double>(problem_.legs() * unit_);
  }

 private:
  /// The towers in use, where gold that is over or left counts as so many of the cheapest.
  int load() const {
    const Stock& stock = yard_.stock();
    std::int64_t over = stock.towers() - problem_.wall_budget.value_or(problem_.size.cells());
    if (problem_.gold) {
      const std::int64_t debt = stock.gold() - *problem_.gold;
      over = std::max(over, (debt > 0 ? debt + cheapest_ - 1 : debt) / cheapest_);
    }
    return budget_.towers() + static_cast<int>(std::clamp<std::int64_t>(over, -1000, 1000));
  }

  /// Takes other towers away, and puts sold ones back, until the stock holds.
  bool make_room(Random& random) {
    for (int tries = 0; tries < 16; ++tries) {
      if (yard_.sold() > problem_.sales) {
        if (layout().sold.empty() || !yard_.put({TowerYard::kept_piece, random.pick(layout().sold)}))
          return false;
      } else if (yard_.towers().empty() || (yard_.stock().keeps_counts() && load() <= most_load())) {
        break;
      } else {
        const Site site = any_tower(random, 50);
        const std::optional<int> count = problem_.entries[yard_.entry_of(site)].count;
        if (yard_.stock().keeps_counts() || (count && yard_.stock().used(yard_.entry_of(site)) > *count))
          yard_.take_away(site);
      }
    }
    return yard_.sold() <= problem_.sales && yard_.stock().keeps_counts() && load() <= most_load();
  }
  int most_load() const { return budget_.towers() + SoftBudget::most_excess; }

  Site any_tower(Random& random, int armed_percent = 10) const {
    return random.pick(!yard_.armed().empty() && random.percent(armed_percent) ? yard_.armed()
                                                                               : yard_.towers());
  }
  Cell any_cell_of(Site site, Random& random) const {
    return yard_.cell_of(site, random.below(yard_.size_of(site)));
  }

  /// Any piece, in any way that covers the cell.
  bool put_on(Cell cell, Random& random) {
    const bool is_plain =
        plain_pieces_.size() == pieces_.size() || (!plain_pieces_.empty() && random.percent(85));
    int piece = 0;
    for (int tries = 0; tries < 3; ++tries) {
      piece = is_plain ? random.pick(plain_pieces_) : random.below(static_cast<int>(pieces_.size()));
      if (yard_.stock().used(pieces_[piece].entry) != problem_.entries[pieces_[piece].entry].count) break;
    }
    const int part = random.below(static_cast<int>(pieces_[piece].shape.size()));
    return cell != no_cell && yard_.put(yard_.catalogue().covering(piece, part, cell));
  }

  bool add(Random& random) {
    if (plain_score() == blocked || route().empty())
      return put_on(random.below(problem_.size.cells()), random);
    const Cell cell = random.pick(route());
    return put_on(problem_.is_armed() && random.percent(15) ? around_.near(cell, 2, random) : cell, random);
  }

  bool remove(Random& random) { return yard_.take_away(any_tower(random)); }

  bool shift(Random& random) {
    const Site site = any_tower(random);
    const Cell to =
        random.percent(90) ? around_.any_beside(site.first, random) : around_.near(site.first, 2, random);
    return yard_.take_away(site) && yard_.put({site.piece, to});
  }

  /// Moves some towers that touch, all by the same step.
  bool shift_group(Random& random) {
    if (around_.sides() == 0) return false;
    const std::vector<Site>& group = yard_.removed();
    yard_.take_away(any_tower(random));
    const auto largest = static_cast<std::size_t>(random.between(2, 6));
    for (std::size_t index = 0; index < group.size() && group.size() < largest; ++index) {
      for (int tries = 0; tries < 12 && group.size() < largest; ++tries) {
        const Cell from = any_cell_of(group[index], random);
        const std::optional<Site> next = yard_.tower_on(around_.any_beside(from, random));
        if (next && next->piece != TowerYard::kept_piece) yard_.take_away(*next);
      }
    }
    const int side = around_.any_side(random);
    for (std::size_t index = group.size(); index > 0; --index)
      yard_.put({group[index - 1].piece, around_.beside(group[index - 1].first, side)});
    return true;
  }

  /// Opens a gap, and closes another near it.
  bool move_gap(Random& random) {
    const Site site = any_tower(random);
    return yard_.take_away(site) && put_on(around_.near(site.first, 4, random), random);
  }

  bool replace(Random& random) {
    const Site site = any_tower(random);
    const Cell cell = any_cell_of(site, random);
    return yard_.take_away(site) &&
           put_on(random.percent(15) ? cell : around_.any_beside(cell, random), random);
  }

  bool move_start(Random& random) {
    change_.start = random.percent(50) ? random.pick(route()) : around_.any_beside(*layout().start, random);
    return can_start_at(change_.start);
  }

  /// Two towers of one shape change their entries, which moves a gun and leaves the route as it is.
  bool swap_entries(Random& random) {
    const Site one = any_tower(random, 100);
    std::optional<Site> other = random.percent(25) ? std::optional(any_tower(random)) : std::nullopt;
    for (int tries = 0; tries < 8 && !other; ++tries)
      other = yard_.tower_on(around_.near(one.first, 3, random));
    return other && std::ranges::count(twins_[one.piece], other->piece) > 0 && yard_.take_away(one) &&
           yard_.put({one.piece, other->first}) && yard_.put({other->piece, one.first});
  }

  bool change_entry(Random& random) {
    const Site site = any_tower(random, 30);
    return !twins_[site.piece].empty() && yard_.put({random.pick(twins_[site.piece]), site.first});
  }

  /// Sells a kept tower, perhaps to build near it, or has a sold one back.
  bool trade(Random& random) {
    const Site site = {TowerYard::kept_piece, random.below(static_cast<int>(problem_.kept_towers.size()))};
    if (std::ranges::binary_search(layout().sold, site.first)) return yard_.put(site);
    const Cell cell = problem_.kept_towers[site.first].cells.front();
    return yard_.take_away(site) && (random.percent(50) || put_on(around_.near(cell, 3, random), random));
  }

  static constexpr std::array<Move<TowerLandscape>, 10> moves = {
      {{"add", 28, &TowerLandscape::add},
       {"remove", 4, &TowerLandscape::remove},
       {"shift", 28, &TowerLandscape::shift},
       {"shift a group", 14, &TowerLandscape::shift_group},
       {"replace", 18, &TowerLandscape::replace},
       {"move a gap", 8, &TowerLandscape::move_gap},
       {"start", 0, &TowerLandscape::move_start},
       {"sell", 0, &TowerLandscape::trade},
       {"swap entries", 0, &TowerLandscape::swap_entries},
       {"change entry", 0, &TowerLandscape::change_entry}}};
  static constexpr int start_move = 6;
  static constexpr int sale_move = 7;
  static constexpr int swap_move = 8;

  TowerYard yard_;
  const std::vector<Piece>& pieces_;
  std::vector<int> plain_pieces_;        // which neither shoot nor slow
  std::vector<std::vector<int>> twins_;  // by piece: the others of its shape
  bool has_twins_ = false;
  int cheapest_;
};

}  // namespace

std::unique_ptr<Landscape> make_tower_landscape(const Problem& problem) {
  return std::make_unique<TowerLandscape>(problem);
}

}  // namespace longmaze
