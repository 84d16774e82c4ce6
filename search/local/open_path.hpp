#pragma once

#include "core/model/graph.hpp"
#include "core/support/random.hpp"

namespace longmaze {

/// An induced path in a problem's corridor graph, with a change that can be kept or undone. While it is being
/// changed it lies in pieces, whose loose ends are its tips.
class OpenPath {
 public:
  /// The most that one change may do.
  struct Licence {
    int steps;
    int bites;
    int tunnels;
  };

  /// The problem has at most one start and one goal, at which the path must end.
  explicit OpenPath(const Problem& problem);

  /// A shortest way over open cells from the start to the goal, or else to the farthest cell.
  Cells shortest_way(const CellFlags& open, std::optional<Cell> start) const;
  /// Throws InputError unless the cells are such a path.
  void assign(const Cells& cells);

  int size() const { return size_; }
  int free_ends() const { return (fixed_[0] == no_cell) + (fixed_[1] == no_cell); }
  /// The end at which the walker starts, and the path from there. After a change, they need `is_whole`.
  Cell first() const { return ends_[0]; }
  Cells cells() const;

  // Each of these returns false if it gets stuck.
  bool cut_end(int length, Random& random);
  bool cut_stretch(int length, Random& random);
  /// Grows from the tips until none is left but the free ends, and those can go no further.
  bool regrow(Licence left, Random& random);
  /// Whether the pieces have come together as one path, and not with a ring beside it.
  bool is_whole();

  const Cells& flips() const { return flips_; }
  void keep();
  void undo();

 private:
  struct Spot {
    int degree = 0;  // its neighbours on the path
    Cell mix = 0;    // their exclusive or
    bool is_on = false;
    std::int8_t wanted = 2;   // neighbours, which is 1 at a fixed end
    std::int16_t appeal = 0;  // low for a dead end, and for a hub, which puts many cells out of use
  };

  void flip(Cell cell);
  void add(Cell cell);
  bool remove(Cell cell);
  int lack(Cell cell) const { return spots_[cell].is_on ? spots_[cell].wanted - spots_[cell].degree : 0; }
  Cell any_neighbour_on_path(Cell cell, Cell except, Random& random) const;
  bool is_joining(Cell met) const { return lacking_ > free_ends() && lack(met) > 0; }
  Cell step_from(Cell tip, bool may_bite, Random& random) const;
  Cell tunnel_from(Cell& tip, bool may_bite, Random& random);
  bool grow_from(Cell tip, Licence& left, Random& random);

  NodeLists<Node> neighbours_;
  CellFlags is_place_;
  std::array<Cell, 2> fixed_ = {no_cell, no_cell};
  std::vector<Spot> spots_;
  Cells sources_;  // by cell, while a tunnel is dug
  Cells dug_;
  int size_ = 0;
  std::array<Cell, 2> ends_{};
  std::array<Cell, 2> kept_ends_{};
  // The change.
  Cells flips_;
  Cells tips_;               // with some that no longer are
  int lacking_ = 0;          // neighbours, over all tips
  bool is_tangled_ = false;  // it may have made a ring
};

}  // namespace longmaze
