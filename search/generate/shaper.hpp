#pragma once

#include "core/model/graph.hpp"
#include "core/model/towers.hpp"
#include "core/support/random.hpp"
#include "search/chain/strategy.hpp"

namespace longmaze {

/// What one generated maze must meet.
struct Wish {
  Score shortest = 0;
  Score longest = 0;
  int difference = 1;  // in cells, from each rival
  bool connected = false;
};

/// Builds and removes single towers at random, and keeps the changes that take a layout no further from a
/// wish. Most changes leave the score as it is, so the cells off the route come out random.
class Shaper {
 public:
  /// The problem must outlive it.
  Shaper(const Problem& problem, const Wish& wish);

  /// Starts from a layout that has a score, with no rivals.
  void assign(const Layout& layout);
  /// Walls to differ from.
  void add_rival(const CellFlags& walls);
  void try_change(Random& random);

  /// The steps and cells by which it misses the wish, in the score's unit. It counts from the start at hand.
  Score fault() const { return fault_; }
  bool is_short() const { return score_ < wish_.shortest; }
  int sites() const { return static_cast<int>(sites_.size()); }

  /// The layout with the reference scorer's score. A free start moves to the best cell, which may change
  /// `fault`.
  Scored settle();

 private:
  struct Rival {
    CellFlags walls;
    int difference = 0;
  };

  bool choose_change(Random& random);
  void toggle(const Tower& tower, bool builds);
  void take_away(int tower);
  int count_stranded();
  Score fault_at(Score score, int stranded) const;

  const Problem& problem_;
  Wish wish_;
  Score unit_;
  TowerCatalogue catalogue_;
  Graph graph_;  // only where the wish is for one region
  Cells sites_;  // the cells that may change
  CellFlags is_site_;
  std::unique_ptr<Scorer> scorer_;

  Layout layout_;  // without its list of towers
  CellFlags open_;
  int open_places_ = 0;
  std::vector<Tower> towers_;
  std::vector<int> tower_at_;
  Stock stock_;
  std::vector<Rival> rivals_;
  Cells route_;
  int changes_since_route_ = 0;
  Score score_ = 0;
  int stranded_ = 0;
  Score fault_ = 0;

  std::vector<Tower> removed_;  // by the change at hand
  Tower added_;
  std::vector<Node> queue_;
};

}  // namespace longmaze
