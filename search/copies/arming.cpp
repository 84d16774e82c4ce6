// Guns steer nobody. So a long maze is found without them, and then the towers that cover most of its route
// are armed.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/model/fire.hpp"
#include "core/model/tower_split.hpp"
#include "core/score/contributions.hpp"
#include "search/copies/copy.hpp"
#include "search/local/landscape.hpp"

namespace longmaze {
namespace {

/// The shares of the gold that copies spend on the maze.
constexpr std::array maze_shares = {0.3, 0.55, 0.8};
constexpr std::size_t most_offers = 600;  // for each entry

class Armourer {
 public:
  Armourer(const Problem& problem, const Maze& found)
      : problem_(problem),
        catalogue_(problem),
        layout_(with_entries_of(problem, found.layout)),
        stock_(problem, layout_),
        fire_(problem, layout_),
        is_used_(problem.size.cells()) {
    const Verdict verdict = judge(found);
    traffic_ = scores_by_cell(found.problem, verdict);
    for (int entry = 0; entry < std::ssize(problem.entries); ++entry) {
      if (problem.entries[entry].is_armed()) gather_offers(entry, verdict);
    }
  }

  /// Takes the offer with the most gain for its price, again and again.
  Layout arm() {
    for (bool is_stale = true; !offers_.empty();) {
      if (is_stale) {
        for (Offer& offer : offers_) appraise(offer);
      }
      const auto best = std::ranges::max_element(offers_, {}, &Offer::worth);
      const double promised = best->worth;
      appraise(*best);
      is_stale = false;
      if (best->worth < promised) continue;
      if (best->worth <= 0) break;
      take(*best);
      // Guns and slowing towers make each other worth more.
      is_stale = std::ranges::any_of(problem_.entries, [](const TowerKind& kind) { return kind.slow > 1; });
    }
    return layout_;
  }

 private:
  struct Offer {
    Tower tower;
    int replaced;  // the entry of the tower that stands there, or `no_entry`
    Cells range;   // as far as it is walked
    double worth = 0;
  };

  void gather_offers(int entry, const Verdict& verdict) {
    std::vector<Offer> offers;
    const auto offer = [&](const Tower& tower, int replaced) {
      Offer one = {tower, replaced, catalogue_.range_of(tower)};
      std::erase_if(one.range, [&](Cell cell) { return traffic_[cell] == 0; });
      for (const Cell cell : one.range) one.worth += static_cast<double>(traffic_[cell]);
      if (one.worth > 0) offers.push_back(std::move(one));
    };
    bool has_twin = false;
    for (const Tower& tower : towers_of(layout_)) {
      if (tower.entry == entry || !catalogue_.site_of({tower.cells, entry})) continue;
      has_twin = true;
      offer({tower.cells, entry}, tower.entry);
    }
    if (!has_twin) offer_free_ground(entry, verdict, offer);
    std::ranges::stable_sort(offers, std::greater(), &Offer::worth);
    offers.resize(std::min(offers.size(), most_offers));
    std::ranges::move(offers, std::back_inserter(offers_));
  }

  template <class MakeOffer>
  void offer_free_ground(int entry, const Verdict& verdict, MakeOffer offer) {
    CellFlags is_taken = layout_.walls;
    std::vector<Link> links;
    for (const Cell cell : verdict.path()) catalogue_.board().add_links(cell, links);
    for (const Link& link : links) {
      for (const Cell side : link.sides) {
        if (side != no_cell && traffic_[link.to] > 0) is_taken[side] = 1;
      }
    }
    Tower tower;
    for (int piece = 0; piece < std::ssize(catalogue_.pieces()); ++piece) {
      for (Cell first = 0; catalogue_.pieces()[piece].entry == entry && first < problem_.size.cells();
           ++first) {
        if (catalogue_.place({piece, first}, tower) && std::ranges::none_of(tower.cells, [&](Cell cell) {
              return is_taken[cell] || traffic_[cell] > 0;
            }))
          offer(tower, no_entry);
      }
    }
  }

  void appraise(Offer& offer) const {
    offer.worth = 0;
    Stock stock = stock_;
    if (offer.replaced != no_entry) stock.take(offer.replaced, -1);
    const TowerKind& kind = problem_.entries[offer.tower.entry];
    if (stock.left(offer.tower.entry) <= 0 ||
        std::ranges::any_of(offer.tower.cells, [&](Cell cell) { return is_used_[cell] != 0; }))
      return;
    for (const Cell cell : offer.range) {
      const auto weight = static_cast<double>(fire_.weights()[cell]);
      const auto slow = static_cast<double>(fire_.slow(cell));
      const double armed = (weight / slow + kind.damage * static_cast<double>(scale_.damage)) *
                           std::max(slow, kind.slow * static_cast<double>(scale_.slow));
      offer.worth += static_cast<double>(traffic_[cell]) * (armed - weight);
    }
    const std::int64_t price = stock.gold() + kind.price - stock_.gold();
    if (problem_.gold) offer.worth /= std::max(static_cast<double>(price), 0.01);
  }

  void take(const Offer& offer) {
    if (offer.replaced != no_entry) {
      layout_.demolish({offer.tower.cells, offer.replaced});
      fire_.add({offer.tower.cells, offer.replaced}, -1);
      stock_.take(offer.replaced, -1);
    }
    layout_.build(offer.tower);
    fire_.add(offer.tower);
    stock_.take(offer.tower.entry);
    for (const Cell cell : offer.tower.cells) is_used_[cell] = 1;
  }

  const Problem& problem_;
  CostScale scale_ = CostScale(problem_);
  TowerCatalogue catalogue_;
  Layout layout_;
  Stock stock_;
  Fire fire_;
  std::vector<Score> traffic_;  // by cell: the cost of all steps onto it
  CellFlags is_used_;
  std::vector<Offer> offers_;
};

/// With only the entries that neither shoot nor slow, or else with all of them disarmed.
Problem disarmed(Problem problem) {
  problem.guns.clear();
  problem.kept_towers.clear();
  const std::vector<TowerKind> all = problem.entries;
  std::erase_if(problem.entries, [](const TowerKind& kind) { return kind.is_armed(); });
  const bool has_walls = !problem.entries.empty();
  for (const TowerKind& kind : all) {
    if (!has_walls) problem.entries.push_back({kind.name, kind.count, kind.shapes, kind.price});
    // A gun that can take no wall's place needs its own part of the budget.
    if (has_walls && problem.wall_budget &&
        std::ranges::count(problem.entries, kind.shapes, &TowerKind::shapes) == 0)
      *problem.wall_budget -= std::min(kind.count.value_or(INT32_MAX), *problem.wall_budget / 4);
  }
  return problem;
}

}  // namespace

Copies without_fire(const Problem& problem) {
  if (!problem.has_fire()) return {};
  Copy copy = {"no fire", disarmed(problem)};
  if (!problem.is_armed()) {
    // Its proposals cost half, and early on a long route is all that counts. Trees are as quick under fire.
    copy.share = is_corridor_map(problem) ? 1 : 3;
    return {copy};
  }
  copy.carry_back = [](const Problem& original, const Maze& found) {
    return Armourer(original, found).arm();
  };
  if (!problem.gold) return {copy};
  std::int64_t for_arms = 0;
  for (const TowerKind& kind : problem.entries)
    for_arms += kind.is_armed() ? std::int64_t{kind.price} * kind.count.value_or(problem.size.cells()) : 0;
  Copies copies;
  for (const double share : maze_shares) {
    const auto gold = static_cast<std::int64_t>(share * static_cast<double>(*problem.gold));
    copy.problem.gold = std::max(gold, *problem.gold - for_arms);
    copy.name = fmt::format("no fire, {} gold", *copy.problem.gold);
    if (copies.empty() || copies.back().name != copy.name) copies.push_back(copy);
  }
  return copies;
}

}  // namespace longmaze
