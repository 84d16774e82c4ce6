#pragma once

#include <array>
#include <vector>

#include "core/fast/scorer.hpp"

namespace longmaze {

/// A cell that can be walked on, under its own number. Ice has a second node for its upright axis, so that
/// two corridors can cross there without meeting.
using Node = int;

/// A route or Pathery map with 4 moves, as a graph.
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

  std::vector<std::array<Node, 4>> sides;  // in compass order
  Node solid;                              // the last node, which stands for every rock and for the outside
  CellFlags takes_wall;                    // by node

  std::vector<Cells> terminals;
  std::vector<int> terminal_of;  // by node; -1 for none
  std::vector<Itinerary> itineraries;
  std::vector<Jump> jumps;

  Cells anchors;  // cells that must stay connected even if nobody walks there
  /// A yard is floor that holds a ring. Only the shortest ways to its terminal are linked, so it may have no
  /// more than one of these cells around it open.
  std::vector<Cells> yard_doors;
  Node root = no_cell;  // a node that every walk passes, if there is one

 private:
  void link_cells(const Problem& problem);
  int add_terminal(const Cells& cells);
  void anchor_joined_terminals();
  void thin_yards();
  void thin_yard(Node terminal);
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
