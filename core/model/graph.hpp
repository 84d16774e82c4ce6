// A problem's board, compiled once into tables. It is what the general scorers, moves and provers walk on.
#pragma once

#include "core/model/board.hpp"

namespace longmaze {

/// A step between two cells that need not be solid.
struct Arc {
  Node to = 0;
  Cell cell = 0;  // that of `to`
  std::array<Cell, 2> sides = {no_cell, no_cell};
  std::int32_t sides_needed = 0;
  Score cost = 0;  // with that of the ground, but before any weight
  Score cost_back = 0;

  /// `open` tells by cell whether nothing stands there.
  template <class Flags>
  bool is_free(const Flags& open) const {
    return open[cell] &&
           (sides_needed == 0 || open[sides[0]] + (sides[1] != no_cell && open[sides[1]]) >= sides_needed);
  }
};

/// A list for each of some nodes, all in one block.
template <class Item>
class NodeLists {
 public:
  int size() const { return static_cast<int>(ends_.size()) - 1; }
  std::span<const Item> operator[](Node node) const {
    return {items_.data() + ends_[node], items_.data() + ends_[node + 1]};
  }
  const std::vector<Item>& all() const { return items_; }

  void add(const Item& item) { items_.push_back(item); }
  void end_list() { ends_.push_back(static_cast<int>(items_.size())); }

 private:
  std::vector<Item> items_;
  std::vector<int> ends_ = {0};
};

/// The arcs from each node, in the order in which a walker prefers them. Rocks have none, unless they can be
/// sold.
using Graph = NodeLists<Arc>;
Graph graph_of(const Problem& problem);

/// For each node, those that a corridor through it could go on to, if all else were walled in. Diagonals that
/// need a side are left out, and the place of a thin wall is a node between its two rooms.
NodeLists<Node> corridor_graph(const Problem& problem);

}  // namespace longmaze
