// Where corridors form a tree, there is one way between two nodes, and its length needs no BFS.
//
// A depth-first walk from the root cuts the tree into chains, each of which runs down to a dead end. A table
// holds the depth at which any two chains part, and so gives the depth at which the ways to two nodes part.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "search/trees/runs.hpp"

namespace longmaze {

/// The open nodes that are connected to the map's root.
class Tree {
 public:
  static constexpr int most_chains = 128;

  /// It notes only the ends of the runs that it leaps, so those must stay as they are while it is in use.
  Tree(const NodeMap& map, const Runs& runs);

  /// Returns false, and leaves the tree unusable, if those nodes hold a ring or too many dead ends.
  bool span(const OpenNodes& open);

  /// Lets go of each node that takes a wall and has none of `needed` below it, and of all that hangs on it.
  void prune(const std::vector<Node>& needed);

  bool has(Node node) const { return is_noted(node) || is_leapt(runs_->spot(node).head); }
  Length depth(Node node) const { return place(node).depth; }
  /// That of the steps onto all its nodes, after `prune`.
  Length length() const { return length_; }

  /// The nodes but for the inner ones of runs, each after its parent.
  std::span<const Node> noted() const { return std::span(order_).first(count_); }
  /// That of a noted node. The far end of a run has the near one.
  Node parent(Node node) const { return entries_[node].parent; }

  /// The terminal's cells that are in the tree, in reading order.
  std::span<const Node> members(int terminal) const {
    return {members_.data() + first_members_[terminal], members_.data() + first_members_[terminal + 1]};
  }
  std::span<const Node> all_members() const { return members_; }

  /// All that distances depend on.
  struct Place {
    Length depth;
    int chain;
  };
  Place place(Node node) const {
    if (is_noted(node)) return place_of_noted(node);
    const auto [head, from_head] = runs_->spot(node);
    return {entries_[head].depth + entries_[head].slope * from_head, entries_[head].chain};
  }
  /// A terminal's cell always is.
  Place place_of_noted(Node node) const { return {entries_[node].depth, entries_[node].chain}; }

  Length distance(Place one, Place other) const {
    return one.depth + other.depth - 2 * parting_depth(one, other);
  }
  /// Between two noted nodes.
  Length distance(Node one, Node other) const { return distance(place_of_noted(one), place_of_noted(other)); }

  /// Whether the way from the root to `node` passes `top`.
  bool is_below(Place node, Place top) const { return parting_depth(node, top) == top.depth; }
  bool is_below(Node node, Node top) const { return is_below(place(node), place(top)); }

  /// The steps from the root to the nearest forks or terminals above and below a node. All between serves
  /// only that one way.
  std::array<int, 2> corridor_depths(Node node) const;

  /// Whether the way from `source` to `one` leaves that to `other` by an earlier side of the compass. Both
  /// must be equally far.
  bool turns_first(Node source, Node one, Node other) const;

 private:
  struct Entry {
    Length depth = 0;
    Node parent = no_cell;
    std::uint16_t visit = 0;
    std::uint8_t chain = 0;
    std::int8_t slope = 0;  // at the head of a run that was leapt: 1 if that leads down from here, or -1
  };

  /// Its noted nodes follow each other in `order_`.
  struct Chain {
    int first = 0;
    Length needed_depth = 0;  // while pruning
  };

  bool is_noted(Node node) const { return entries_[node].visit == visit_; }
  bool is_leapt(Node head) const { return is_noted(head) && entries_[head].slope != 0; }

  Length parting_depth(Place first, Place second) const {
    const auto [earlier, later] = std::minmax(first.chain, second.chain);
    return std::min(std::min(first.depth, second.depth), partings_[later * most_chains + earlier]);
  }

  void begin_visit();
  bool enter(Node node, Node parent);
  Node leap_from(Node node);
  void begin_chain(int chain, Length parting);
  void list_members();
  int side_towards(Node node, Node goal) const;

  const NodeMap* map_;
  const Runs* runs_;
  std::vector<Entry> entries_;
  std::uint16_t visit_ = 0;
  std::vector<Node> order_;
  int count_ = 0;
  std::vector<Length> partings_;  // by later chain, then by earlier one
  std::vector<Node> members_;
  std::vector<int> first_members_;
  std::vector<Node> waiting_;
  std::vector<Chain> chains_;
  Length length_ = 0;
};

}  // namespace longmaze
