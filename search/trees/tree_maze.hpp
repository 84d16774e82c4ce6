#pragma once

#include "search/trees/tree_walk.hpp"

namespace longmaze {

/// Corridors that form one tree, with its score. Each branch leads to something that the walkers need, or to
/// a teleport: those stay connected while unused, so that a later move can bring one into the route.
class TreeMaze {
 public:
  /// It is empty until a trial is kept. The map must have a root.
  TreeMaze(const Problem& problem, const NodeMap& map);
  TreeMaze(const TreeMaze&) = delete;

  const OpenNodes& open() const { return open_; }
  const Tree& tree() const { return kept_.tree; }

  /// How many passages lead from the node's parent to the node, or back.
  int walks(Node node) const;

  /// Turns walls into corridor and back, for a look at `open`. They must be flipped back before a trial.
  void flip(std::span<const Node> cells) { open_.flip(cells); }

  /// The score of the tree with those cells flipped, or `blocked` if that is no tree.
  Score try_out(std::span<const Node> flips);

  /// Whether the last trial reaches all the teleports' entrances and exits that the tree does.
  bool trial_keeps_teleports() const;

  /// Lets the last trial go of all that nothing needs. Returns the nodes that are left.
  int prune_trial();
  /// Makes the pruned trial the tree, and walls in all else. `flipped` holds the trial's flips,
  /// and receives the cells that are walled in.
  void keep_trial(std::vector<Node>& flipped);

  /// The score once `cut` is closed and a tunnel of that length joins the two halves. It is exact
  /// but for ties and for floor beside the tunnel.
  Score estimate(Node cut, Node mouth, Node met, Length tunnel);

 private:
  struct Spanned {
    Tree tree;
    std::vector<Passage> passages;
  };

  bool spans_trial();
  void lay_runs();

  const Problem& problem_;
  const NodeMap& map_;
  OpenNodes open_;
  Runs runs_;
  Spanned kept_;
  Spanned trial_;
  std::vector<Node> needed_;
  std::vector<Node> doubtful_;     // may have dropped out of the tree
  std::vector<Length> to_tunnel_;  // by node, for `estimate`
};

}  // namespace longmaze
