#include "core/model/fire.hpp"

#include <algorithm>
#include <cmath>

namespace longmaze {

Fire::Fire(const Problem& problem, const Layout& layout) : problem_(problem) {
  if (!problem.has_fire()) return;
  scale_ = CostScale(problem);
  catalogue_.emplace(problem);
  const int cells = problem.size.cells();
  for (int entry = 0; entry < std::ssize(problem.entries); ++entry) {
    const Score factor = std::llround(problem.entries[entry].slow * static_cast<double>(scale_.slow));
    if (factor > scale_.slow) slowings_.push_back({entry, factor, std::vector<int>(cells)});
  }
  std::ranges::stable_sort(slowings_, std::greater(), &Slowing::factor);
  weights_.resize(cells);
  assign(layout);
}

void Fire::assign(const Layout& layout) {
  if (weights_.empty()) return;
  for (Slowing& slowing : slowings_) std::ranges::fill(slowing.covers, 0);
  damage_.assign(weights_.size(), problem_.counts_damage() ? 0 : 1);
  for (const Gun& gun : problem_.guns) {
    for (const Cell cell : range_of(catalogue_->board(), gun)) damage_[cell] += scale_.damage;
  }
  for (Cell cell = 0; cell < std::ssize(weights_); ++cell) weigh(cell);
  for (const Tower& tower : armed_towers(problem_, layout)) add(tower);
}

Score Fire::slow(Cell cell) const {
  for (const Slowing& slowing : slowings_) {
    if (slowing.covers[cell] > 0) return slowing.factor;
  }
  return scale_.slow;
}

bool Fire::add(const Tower& tower, int change) {
  if (tower.entry == no_entry || !problem_.entries[tower.entry].is_armed()) return false;
  const Score damage =
      std::llround(problem_.entries[tower.entry].damage * static_cast<double>(scale_.damage));
  const auto slowing = std::ranges::find(slowings_, tower.entry, &Slowing::entry);
  for (const Cell cell : catalogue_->range_of(tower)) {
    damage_[cell] += change * damage;
    if (slowing != slowings_.end()) slowing->covers[cell] += change;
    weigh(cell);
  }
  return true;
}

std::vector<Tower> armed_towers(const Problem& problem, const Layout& layout) {
  std::vector<Tower> towers = problem.entries.front().is_armed() ? towers_of(layout) : layout.listed;
  for (int index = 0; index < std::ssize(problem.kept_towers); ++index) {
    if (!std::ranges::binary_search(layout.sold, index)) towers.push_back(problem.kept_towers[index]);
  }
  std::erase_if(towers, [&](const Tower& tower) {
    return tower.entry < 0 || tower.entry >= std::ssize(problem.entries) ||
           !problem.entries[tower.entry].is_armed();
  });
  return towers;
}

}  // namespace longmaze
