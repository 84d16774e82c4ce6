#pragma once

#include "core/support/random.hpp"
#include "search/trees/tree.hpp"

namespace longmaze {

/// Finds tunnels through walls and loose floor that touch a tree only at their ends.
class Digger {
 public:
  struct Tunnel {
    Node last;
    Node meets;  // the tree's node beside the last one; `no_cell` if that is a terminal's cell and has none
    int length;  // in nodes, without the mouth
    int index;   // of the last node, among those dug
  };

  Digger(const NodeMap& map, const OpenNodes& open)
      : map_(map), open_(open), dug_(map.size() + 1), is_dug_(map.size()) {}

  /// One shortest tunnel from `mouth` to each node where one can end. The tree's closed nodes count as walls.
  std::vector<Tunnel>& explore(const Tree& tree, Node mouth, int longest, Random& random);

  /// Appends the walls on one of the last tunnels.
  void list_walls(const Tunnel& tunnel, std::vector<Node>& walls) const;
  /// The way through one of the last tunnels, from its mouth to the node that it meets.
  Length way_through(const Tunnel& tunnel) const;

 private:
  struct DugNode {
    Node node;
    int length;
    int source;  // the index of the one that it was dug from
  };

  const NodeMap& map_;
  const OpenNodes& open_;
  std::vector<DugNode> dug_;
  int dug_count_ = 0;
  CellFlags is_dug_;
  std::vector<Tunnel> tunnels_;
};

}  // namespace longmaze
