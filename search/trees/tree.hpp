// Where corridors form a tree, there is one way between two nodes, and its length needs no BFS.
//
// A depth-first walk from the root cuts the tree into chains, each of which runs down to a dead end. A table
// holds the depth at which any two chains part, and so gives the depth at which the ways to two nodes part.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "search/trees/node_map.hpp"

namespace longmaze {

/// The open nodes that are connected to the map's root.
class Tree {
 public:
  static constexpr int most_chains = 128;

  explicit Tree(const NodeMap& map);

  /// Returns false, and leaves the tree unusable, if those nodes hold a ring or too many dead ends.
  bool span(const OpenNodes& open);

  /// Lets go of each node that takes a wall and has none of `needed` below it, and of all that hangs on it.
  void prune(const std::vector<Node>& needed);
  /// The nodes that the last `prune` let go.
  const std::vector<Node>& pruned() const { return pruned_; }
  /// Whether each open node that takes a wall was reached by the last `span`.
  bool has_all_corridors() const { return has_all_corridors_; }

  bool has(Node node) const { return entries_[node].visit == visit_; }
  int depth(Node node) const { return entries_[node].depth; }
  Node parent(Node node) const { return entries_[node].parent; }

  /// Each after its parent.
  std::span<const Node> nodes() const { return std::span(order_).first(count_); }

  /// The terminal's cells that are in the tree, in reading order.
  std::span<const Node> members(int terminal) const {
    return {members_.data() + first_members_[terminal], members_.data() + first_members_[terminal + 1]};
  }
  std::span<const Node> all_members() const { return members_; }

  int distance(Node one, Node other) const {
    return entries_[one].depth + entries_[other].depth - 2 * parting_depth(one, other);
  }

  /// Whether the way from the root to `node` passes `top`.
  bool is_below(Node node, Node top) const { return parting_depth(node, top) == entries_[top].depth; }

  /// The depths of the nearest forks or terminals above and below a node. All between serves only that one
  /// way.
  std::array<int, 2> corridor_depths(Node node) const;

  /// Whether the way from `source` to `one` leaves that to `other` by an earlier side of the compass. Both
  /// must be equally far.
  bool turns_first(Node source, Node one, Node other) const;

 private:
  struct Entry {
    Node parent = no_cell;
    int depth = 0;
    int chain = 0;
    std::uint32_t visit = 0;
  };

  /// Its nodes follow each other in `order_`.
  struct Chain {
    int first = 0;
    int needed_depth = 0;  // while pruning
  };

  int parting_depth(Node one, Node other) const {
    const Entry& first = entries_[one];
    const Entry& second = entries_[other];
    const auto [earlier, later] = std::minmax(first.chain, second.chain);
    return std::min(std::min(first.depth, second.depth), partings_[later * most_chains + earlier]);
  }

  void begin_visit();
  bool enter(Node node, Node parent);
  void begin_chain(int chain, int parting);
  void list_members();
  int side_towards(Node node, Node goal) const;

  const NodeMap* map_;
  std::vector<Entry> entries_;
  std::uint32_t visit_ = 0;
  std::vector<Node> order_;
  int count_ = 0;
  std::vector<int> partings_;  // by later chain, then by earlier one
  std::vector<Node> members_;
  std::vector<int> first_members_;
  std::vector<Node> waiting_;
  std::vector<Chain> chains_;
  std::vector<Node> pruned_;
  bool has_all_corridors_ = false;
};

}  // namespace longmaze
