#include "search/local/tower_yard.hpp"

#include <algorithm>
#include <utility>

namespace longmaze {
namespace {

void insert_site(std::vector<Site>& sites, Site site) {
  sites.insert(std::ranges::upper_bound(sites, site.first, {}, &Site::first), site);
}

}  // namespace

TowerYard::TowerYard(const Problem& problem, Layout& layout)
    : problem_(problem),
      layout_(layout),
      catalogue_(problem),
      is_flat_(problem.grid != Grid::hex && !problem.wrap.any()),
      standing_on_(problem.size.cells()),
      kept_stock_(problem),
      stock_(problem),
      is_flipped_(problem.size.cells()) {
  const auto is_site = [&](Cell cell) {
    return problem.takes_wall(cell) || (problem.sales > 0 && std::ranges::binary_search(problem.kept, cell));
  };
  for (int piece = 0; piece < std::ssize(catalogue_.pieces()); ++piece) {
    std::vector<int>& steps = steps_.emplace_back();
    for (const Offset& part : catalogue_.pieces()[piece].shape)
      steps.push_back(problem.size.cell(part.rows, part.columns));
    CellFlags& fits = fits_at_.emplace_back(problem.size.cells());
    for (Cell cell = 0; cell < problem.size.cells(); ++cell)
      fits[cell] = catalogue_.lay({piece, cell}, tower_) && std::ranges::all_of(tower_.cells, is_site);
  }
}

template <class Visit>
bool TowerYard::all_cells(Site site, Visit visit) const {
  if (site.piece == kept_piece) return std::ranges::all_of(problem_.kept_towers[site.first].cells, visit);
  for (int part = 0; part < size_of(site); ++part) {
    if (!visit(cell_of(site, part))) return false;
  }
  return true;
}

const Tower& TowerYard::tower_at(Site site) {
  if (site.piece == kept_piece) return problem_.kept_towers[site.first];
  catalogue_.lay(site, tower_);
  return tower_;
}

void TowerYard::enter(Site site) {
  all_cells(site, [&](Cell cell) {
    standing_on_[cell] = site;
    return (is_taken_[cell] = 1) != 0;
  });
  if (site.piece == kept_piece) return;
  insert_site(towers_, site);
  if (problem_.entries[entry_of(site)].is_armed()) insert_site(armed_, site);
}

void TowerYard::survey() {
  towers_.clear();
  armed_.clear();
  is_taken_.assign(problem_.size.cells(), 0);
  for (const Tower& tower : towers_of(layout_)) enter(*catalogue_.site_of(tower));
  for (int index = 0; problem_.sales > 0 && index < std::ssize(problem_.kept_towers); ++index) {
    if (!std::ranges::binary_search(layout_.sold, index)) enter({kept_piece, index});
  }
  kept_stock_ = Stock(problem_, layout_);
  begin();
}

void TowerYard::begin() {
  removed_.clear();
  added_.clear();
  stock_ = kept_stock_;
  sold_ = static_cast<int>(layout_.sold.size());
}

void TowerYard::book(Site site, int count) {
  site.piece == kept_piece ? void(sold_ -= count) : stock_.take(entry_of(site), count);
  (count > 0 ? added_ : removed_).push_back(site);
  all_cells(site, [&](Cell cell) { return (is_flipped_[cell] ^= 1) < 2; });
}

bool TowerYard::take_away(Site site) {
  if (std::ranges::count(removed_, site) > 0) return false;
  book(site, -1);
  return true;
}

bool TowerYard::put(Site site) {
  if (site.piece != kept_piece && (site.first == no_cell || !fits_at_[site.piece][site.first])) return false;
  const auto clear = [&](Cell cell) {
    if (is_taken_[cell]) take_away(standing_on_[cell]);
    return is_taken_[cell] == is_flipped_[cell] && cell != layout_.start;
  };
  if (!all_cells(site, clear)) return false;
  book(site, 1);
  return true;
}

void TowerYard::end() {
  flips_.clear();
  for (const std::vector<Site>* sites : {&removed_, &added_}) {
    for (const Site site : *sites) {
      all_cells(site, [&](Cell cell) {
        if (std::exchange(is_flipped_[cell], 0)) flips_.push_back(cell);
        return true;
      });
    }
  }
}

bool TowerYard::changes_fire() const {
  const auto is_armed = [&](Site site) {
    return site.piece == kept_piece || problem_.entries[entry_of(site)].is_armed();
  };
  return std::ranges::any_of(removed_, is_armed) || std::ranges::any_of(added_, is_armed);
}

void TowerYard::show(Scorer& scorer, int sign) {
  scorer.flip_all(flips_);
  if (!changes_fire()) return;
  for (const Site site : removed_) scorer.arm(tower_at(site), -sign);
  for (const Site site : added_) scorer.arm(tower_at(site), sign);
}

void TowerYard::commit() {
  std::vector<int>& sold = layout_.sold;
  for (const Site site : removed_) {
    all_cells(site, [&](Cell cell) { return (is_taken_[cell] = 0) == 0; });
    if (site.piece == kept_piece) {
      sold.insert(std::ranges::lower_bound(sold, site.first), site.first);
      continue;
    }
    layout_.demolish(tower_at(site));
    towers_.erase(std::ranges::lower_bound(towers_, site.first, {}, &Site::first));
    std::erase(armed_, site);
  }
  for (const Site site : added_) {
    site.piece == kept_piece ? void(std::erase(sold, site.first)) : layout_.build(tower_at(site));
    // Round a joined edge one tower may have two sites, and a proposal must not depend on how it came there.
    enter(problem_.wrap.any() && site.piece != kept_piece ? *catalogue_.site_of(tower_) : site);
  }
  kept_stock_ = stock_;
}

}  // namespace longmaze
