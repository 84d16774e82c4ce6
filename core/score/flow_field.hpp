#pragma once

#include <optional>
#include <vector>

#include "core/model/board.hpp"
#include "core/model/maze.hpp"
#include "core/model/shortest_order.hpp"

namespace longmaze {

/// The reference search: a plain queue, or Dijkstra's where steps have costs, written for clarity. Every fast
/// path is tested against it. Of equally short ways it prefers the lowest scoring.
class FlowField {
 public:
  static constexpr Score unreached = -1;

  /// With 4 moves on a plain square board.
  FlowField(Size size, CellFlags open);
  /// With ice as plain floor.
  FlowField(const Problem& problem, const Layout& layout) : FlowField(problem, layout, nullptr) {}
  /// As one lane's walker meets it, with ice and its own rocks.
  FlowField(const Problem& problem, const Layout& layout, const Lane& lane)
      : FlowField(problem, layout, &lane) {}

  /// Measures the way from the nearest source to every cell. Takes time only for the cells that it reaches.
  void flood(const Cells& sources) { flood(sources, true, {}); }
  /// Measures the way from every cell to the nearest source. It differs only on costly ground and under fire.
  /// It may stop once it knows the ways from all of `enough`.
  void flood_towards(const Cells& sources, const Cells& enough = {}) { flood(sources, false, enough); }

  const Board& board() const { return *board_; }
  /// Whether every step costs and scores 1.
  bool counts_steps() const { return counts_steps_; }
  /// Whether a walker can stand there.
  bool is_open(Cell cell) const { return open_[cell] && board_->is_place(cell); }
  bool reaches(Cell cell) const { return distances_[cell] != unreached; }
  Score distance(Cell cell) const { return distances_[cell]; }
  Effort effort(Node node) const;
  /// The reached cells, nearest first. With ice it also holds nodes.
  const std::vector<Cell>& reached() const { return queue_; }
  /// The first farthest cell in reading order. At least one cell must be reached.
  Cell farthest() const;
  /// The first of `cells` that is nearest, if any is reached.
  std::optional<Cell> nearest(const Cells& cells) const;
  /// The board's first step that leads closer to a source; none on a source or an unreached cell.
  std::optional<Link> flow(Node node) const;
  /// The nodes from `cell` along the flow to a source, both ends included.
  std::vector<Node> nodes_back(Cell cell) const;
  /// The same as cells.
  std::vector<Cell> way_back(Cell cell) const;

 private:
  FlowField(const Problem& problem, const Layout& layout, const Lane* lane);

  void flood(const Cells& sources, bool outwards, const Cells& enough);
  void flood_with_costs(const Cells& enough);
  /// They last until the next call.
  const std::vector<Link>& links_of(Node from) const;
  /// Whether nothing solid is in its way.
  bool is_free(const Link& link) const;
  Effort effort_through(Node nearer, Node farther, const Link& link) const;

  std::shared_ptr<const Board> board_;
  CellFlags open_;
  bool counts_steps_ = true;
  std::vector<Score> ground_;   // empty without costly ground
  std::vector<Score> weights_;  // empty without fire
  Score plain_weight_ = 1;
  bool outwards_ = true;
  std::vector<Score> distances_;
  std::vector<Score> scores_;  // empty without fire
  std::vector<Node> queue_;
  mutable std::vector<Link> links_;
};

}  // namespace longmaze
