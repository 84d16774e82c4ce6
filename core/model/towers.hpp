#pragma once

#include <span>

#include "core/model/maze.hpp"

namespace longmaze {

/// The distinct shapes that a problem's towers may have, in every turn.
class TowerCatalogue {
 public:
  explicit TowerCatalogue(const Problem& problem);

  const std::vector<Shape>& shapes() const { return shapes_; }
  std::optional<int> shape_of(const Tower& tower) const;
  /// Fills in the tower of that shape whose first cell is `first`. False unless all its cells take a wall.
  bool place(int shape, Cell first, Tower& tower) const;
  /// Fills in each tower of that shape that could cover the cell on the empty map, and calls `visit`.
  template <class Visit>
  void for_each_cover(int shape, Cell cell, Tower& tower, Visit visit) const {
    for (const Offset& covering : shapes_[shape]) {
      const Cell first = problem_.size.offset(cell, -covering.rows, -covering.columns);
      if (first != no_cell && place(shape, first, tower)) visit();
    }
  }
  /// Whether the entries' counts allow so many towers of each shape.
  bool allows(std::span<const int> used) const;
  /// A random word, the same for all shapes that draw on the same counts.
  std::uint64_t stock_key(int shape) const;

 private:
  struct Entry {
    int count;
    std::vector<int> shapes;
  };

  const Problem& problem_;
  std::vector<Shape> shapes_;
  std::vector<Entry> entries_;  // the narrowest first
  bool is_counted_ = false;
};

/// The first rule about towers that the layout breaks, or nothing. The budget is not checked.
std::string broken_tower_rule(const Problem& problem, const Layout& layout);

/// Finds towers that make up the layout's walls, unless it names sound ones. Where there are none, it leaves
/// as many as fit, for the scorer to name a wall that is left over. Throws InputError if it cannot tell
/// quickly.
void split_into_towers(const Problem& problem, Layout& layout);

}  // namespace longmaze
