#pragma once

#include "core/fast/scorer.hpp"
#include "core/model/towers.hpp"

namespace longmaze {

/// The towers that stand, and a proposal to take some away and put others up. A new tower evicts those in its
/// way, so that moves get on in a full map. A kept tower that is for sale stands here too, as a site whose
/// piece is `kept_piece` and whose `first` is its place among the kept towers.
class TowerYard {
 public:
  static constexpr int kept_piece = -1;

  /// Both must outlive it, and only `commit` may change the layout's towers.
  TowerYard(const Problem& problem, Layout& layout);
  /// Reads the layout anew.
  void survey();

  const TowerCatalogue& catalogue() const { return catalogue_; }
  /// The new towers in reading order, and those of them that shoot or slow.
  const std::vector<Site>& towers() const { return towers_; }
  const std::vector<Site>& armed() const { return armed_; }
  std::optional<Site> tower_on(Cell cell) const {
    return cell != no_cell && is_taken_[cell] ? std::optional(standing_on_[cell]) : std::nullopt;
  }
  int entry_of(Site site) const { return catalogue_.pieces()[site.piece].entry; }
  /// The cell on which a part of a new tower's shape lies.
  Cell cell_of(Site site, int part) const {
    return is_flat_ ? site.first + steps_[site.piece][part]
                    : catalogue_.board().offset(site.first, catalogue_.pieces()[site.piece].shape[part]);
  }
  int size_of(Site site) const { return static_cast<int>(steps_[site.piece].size()); }

  // The proposal.
  void begin();
  /// False if it is gone already.
  bool take_away(Site site);
  /// False if it does not fit the map, or meets the start or another tower of the proposal.
  bool put(Site site);
  /// Gathers the flips. It must follow each `begin`.
  void end();

  const std::vector<Site>& removed() const { return removed_; }
  const Stock& stock() const { return stock_; }
  int sold() const { return sold_; }
  const Cells& flips() const { return flips_; }
  bool changes_fire() const;
  /// Makes the proposal in the scorer, or with -1 takes it back.
  void show(Scorer& scorer, int sign);
  void commit();

 private:
  template <class Visit>
  bool all_cells(Site site, Visit visit) const;
  const Tower& tower_at(Site site);
  void book(Site site, int count);
  void enter(Site site);

  const Problem& problem_;
  Layout& layout_;
  TowerCatalogue catalogue_;
  bool is_flat_;
  std::vector<std::vector<int>> steps_;  // by piece: from its first cell to each, on a flat square board
  std::vector<CellFlags> fits_at_;       // by piece, then by first cell, if all that can be sold were gone
  std::vector<Site> towers_;
  std::vector<Site> armed_;
  CellFlags is_taken_;
  std::vector<Site> standing_on_;
  Stock kept_stock_;

  std::vector<Site> removed_;
  std::vector<Site> added_;
  Stock stock_;
  int sold_ = 0;
  CellFlags is_flipped_;  // while the proposal is drawn
  Cells flips_;
  Tower tower_;
};

}  // namespace longmaze
