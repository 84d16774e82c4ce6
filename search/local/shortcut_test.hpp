#pragma once

#include "core/model/graph.hpp"
#include "core/model/maze.hpp"

namespace longmaze {

/// Tells whether a leg would be shorter without a tower. It keeps the distances from both ends of each leg,
/// and lowers them where a tower goes, so a question costs about as much as the ground that it opens.
class ShortcutTest {
 public:
  /// The layout must have a score, on a map without ice or teleports.
  ShortcutTest(const Problem& problem, const Layout& layout);

  /// Takes the tower away, unless that shortens a leg. Returns whether it did.
  bool drop(const Tower& tower);

 private:
  static constexpr Score far = INT64_MAX / 4;

  struct Span {
    Score length;
    std::array<std::vector<Score>, 2> distances;  // from the leg's first cell, and to its last
  };

  /// Lowers one field from the nodes in `queue_` on, over at most so many. False as soon as that shortens the
  /// leg.
  bool lower(Span& span, int end, std::size_t most_nodes);

  Graph graph_;
  std::vector<Cells> users_;  // by cell: the nodes with an arc that needs it open
  CellFlags open_;
  std::vector<Span> spans_;
  std::vector<Node> queue_;
  std::vector<std::pair<Score*, Score>> lowered_;  // with what they were
};

}  // namespace longmaze
