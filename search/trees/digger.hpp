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
  };

  Digger(const NodeMap& map, const OpenNodes& open) : map_(map), open_(open), sources_(map.size(), no_cell) {}

  /// One shortest tunnel from `mouth` to each node where one can end. The tree's closed nodes count as walls.
  std::vector<Tunnel>& explore(const Tree& tree, Node mouth, int longest, Random& random);

  /// Appends the walls on one of the last tunnels.
  void list_walls(const Tunnel& tunnel, std::vector<Node>& walls) const;

 private:
  struct DugNode {
    Node node;
    int length;
  };

  const NodeMap& map_;
  const OpenNodes& open_;
  std::vector<DugNode> dug_;
  std::vector<Node> sources_;  // by node: the one that it was dug from
  std::vector<Tunnel> tunnels_;
};

}  // namespace longmaze
