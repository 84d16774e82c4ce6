#pragma once

#include <span>

#include "search/trees/node_map.hpp"

namespace longmaze {

/// Stretches of plain corridor, each of which a walk over the tree passes in one leap. With about the root of
/// the tree's size in each, a change costs that root too. How the corridors are cut up changes no answer.
class Runs {
 public:
  /// A node in no run is its own head.
  struct Spot {
    Node head;
    Length from_head = 0;
  };
  /// From one end of a run to the other. It has no length from any other node, or while the run is touched.
  struct Leap {
    Length length = 0;
    Node last = no_cell;
    Node beyond = no_cell;
  };

  explicit Runs(const NodeMap& map);

  Spot spot(Node node) const { return spots_[node]; }
  const Leap& leap(Node node) const { return leaps_[node]; }
  bool has(Node node) const { return next_[node] != no_cell; }

  /// Makes runs of a stretch of corridor that is in none, unless it is too short.
  void lay(std::span<const Node> stretch, const OpenNodes& open);
  /// Sets aside the runs on or beside those nodes, in place of those that were set aside before.
  void touch(std::span<const Node> nodes);
  /// Takes the node's run apart, and appends its nodes.
  void dissolve(Node node, std::vector<Node>& nodes);
  void dissolve_touched(std::vector<Node>& nodes);

 private:
  static constexpr int shortest_run = 4;

  void set_length(Node head, Length length) {
    leaps_[head].length = leaps_[leaps_[head].last].length = length;
  }

  const NodeMap& map_;
  int longest_;
  std::vector<Spot> spots_;
  std::vector<Leap> leaps_;
  std::vector<Node> next_;     // in its run; the head after the last
  std::vector<Node> touched_;  // their heads
};

}  // namespace longmaze
