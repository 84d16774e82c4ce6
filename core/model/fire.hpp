// The objective: what a step scores for each unit of its cost.
#pragma once

#include "core/model/towers.hpp"

namespace longmaze {

/// The weight of each cell: the largest slow that covers it, times the damage there if damage counts. A step
/// scores its cost times the weight of the cell that it enters.
class Fire {
 public:
  /// Under the fixed guns, and the towers that stand in the layout. The problem must outlive it.
  Fire(const Problem& problem, const Layout& layout);

  /// Goes over to another layout.
  void assign(const Layout& layout);

  /// Empty if the problem has neither guns nor armed entries, so that every step scores its cost.
  const std::vector<Score>& weights() const { return weights_; }
  /// The factor on a step's time, in `CostScale::slow`ths.
  Score slow(Cell cell) const;

  /// Adds a tower, or with -1 takes it away. Returns whether it shoots or slows.
  bool add(const Tower& tower, int change = 1);

 private:
  void weigh(Cell cell) { weights_[cell] = slow(cell) * damage_[cell]; }

  /// An entry that slows, and by cell how many of its towers cover it.
  struct Slowing {
    int entry;
    Score factor;
    std::vector<int> covers;
  };

  const Problem& problem_;
  CostScale scale_;
  std::optional<TowerCatalogue> catalogue_;
  std::vector<Slowing> slowings_;  // the strongest first
  std::vector<Score> damage_;
  std::vector<Score> weights_;
};

/// The cells that a fixed gun covers.
inline Cells range_of(const Board& board, const Gun& gun) {
  return board.range(gun.cell, {{0, 0}}, gun.radius);
}

/// The kept towers that are not sold, and the new ones, as far as they shoot or slow.
std::vector<Tower> armed_towers(const Problem& problem, const Layout& layout);

}  // namespace longmaze
