#pragma once

#include <set>
#include <span>
#include <vector>

#include "core/fast/scorer.hpp"
#include "core/model/graph.hpp"

namespace longmaze {

/// That of a way. The low bits count its steps. Above them, each step counts the weights of both its nodes.
/// So lengths add up, are the same in both directions, and grow even where nothing scores.
using Length = std::int64_t;
inline constexpr int step_bits = 24;
constexpr int steps_of(Length length) { return static_cast<int>(length & ((1 << step_bits) - 1)); }
/// Whether the sum of a few ways of the problem always fits.
bool lengths_fit(const Problem& problem);

/// A corridor map as a graph. Two corridors can cross on ice without meeting, since it has a node for each
/// axis.
struct NodeMap {
  explicit NodeMap(const Problem& problem);

  /// These hold indices of `terminals`.
  struct Itinerary {
    int starts;
    std::vector<int> stops;
    int rocks;
  };
  struct Jump {
    int entrances;
    int exits;
  };

  int size() const { return static_cast<int>(sides.size()); }

  /// What a step onto the node scores.
  Score weight(Node node) const { return weights_[node]; }
  Length step(Node one, Node other) const { return 1 + ((weight(one) + weight(other)) << step_bits); }
  /// That of a way of this length.
  Score score_of(Length length, Node source, Node end) const {
    return ((length >> step_bits) + weight(end) - weight(source)) / 2;
  }

  NodeLists<Node> sides;  // in the order in which a walker prefers them
  Node solid;             // the last node, which is the root's parent
  CellFlags takes_wall;   // by node

  std::vector<Cells> terminals;
  std::vector<int> terminal_of;  // by node; -1 for none
  std::vector<Itinerary> itineraries;
  std::vector<Jump> jumps;

  Cells anchors;  // cells that must stay connected even if nobody walks there
  /// A yard is floor that holds a ring. Only the shortest ways to its terminal are linked, so it may have no
  /// more than one of these cells around it open.
  std::vector<Cells> yard_doors;
  Node root = no_cell;     // a node that every walk passes, if there is one
  double mean_weight = 1;  // of the nodes that have any

 private:
  void weigh_nodes(const Problem& problem);
  int add_terminal(const Cells& cells);
  void anchor_joined_terminals();
  void thin_yards();
  void thin_yard(Node terminal, std::set<std::pair<Node, Node>>& spare_links);

  std::vector<Score> weights_;
};

/// The nodes that are open, and each node's open neighbours.
class OpenNodes {
 public:
  /// At first, all that takes a wall has one.
  OpenNodes(const Problem& problem, const NodeMap& map);

  void flip(Node node) {
    const int more = (open_[node] ^= 1) != 0 ? 1 : -1;
    for (const Node side : map_.sides[node]) {
      neighbours_[side].count += more;
      neighbours_[side].mix ^= node;
    }
  }

  void flip(std::span<const Node> nodes) {
    for (const Node node : nodes) flip(node);
  }

  /// Whether no yard has a second door open.
  bool leaves_yards_as_dead_ends() const;

  bool has(Node node) const { return open_[node] != 0; }
  int degree(Node node) const { return neighbours_[node].count; }

  /// Where a corridor goes on. The node must have two open neighbours.
  Node beyond(Node node, Node from) const { return neighbours_[node].mix ^ from; }

 private:
  struct Neighbours {
    int count = 0;
    Node mix = 0;  // their exclusive or
  };

  const NodeMap& map_;
  CellFlags open_;
  std::vector<Neighbours> neighbours_;
};

}  // namespace longmaze
