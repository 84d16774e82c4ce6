#pragma once

#include <optional>
#include <vector>

#include "core/model/maze.hpp"
#include "core/model/prices.hpp"

namespace longmaze {

/// The reference search: a plain queue, or Dijkstra's where steps have costs, written for clarity. Every fast
/// path is tested against it. Of equally short ways it prefers the least exposed.
class FlowField {
 public:
  static constexpr Score unreached = -1;

  FlowField(Size size, Moves moves, CellFlags open, Prices prices = {});
  /// With ice as plain floor.
  FlowField(const Problem& problem, const Layout& layout)
      : FlowField(problem.size, problem.moves, open_cells(problem, layout), Prices(problem)) {}
  /// As one lane's walker meets it, with ice and its own rocks.
  FlowField(const Problem& problem, const Layout& layout, const Lane& lane);

  /// Measures the way from the nearest source to every cell. Takes time only for the cells that it reaches.
  void flood(const Cells& sources) { flood(sources, true, {}); }
  /// Measures the way from every cell to the nearest source. It differs only on costly ground and under fire.
  /// It may stop once it knows the ways from all of `enough`.
  void flood_towards(const Cells& sources, const Cells& enough = {}) { flood(sources, false, enough); }

  bool is_open(Cell cell) const { return open_[cell]; }
  bool reaches(Cell cell) const { return distances_[cell] != unreached; }
  Score distance(Cell cell) const { return distances_[cell]; }
  /// The reached cells, nearest first. With ice it also holds nodes.
  const std::vector<Cell>& reached() const { return queue_; }
  /// The first farthest cell in reading order. At least one cell must be reached.
  Cell farthest() const;
  /// The first of `cells` that is nearest, if any is reached.
  std::optional<Cell> nearest(const Cells& cells) const;
  /// The first step in compass order that leads closer to a source; none on a source or an unreached cell.
  std::optional<Direction> flow(Cell cell) const;
  /// The cells from `cell` along the flow to a source, both ends included.
  std::vector<Cell> way_back(Cell cell) const;

 private:
  /// A cell, under its own number. Ice has a second node, a board further on, for crossing it upright: a
  /// shortest way never turns back, so the axis says all that a heading would.
  using Node = int;
  using Effort = std::pair<Score, Score>;  // the distance, then the exposure

  void flood(const Cells& sources, bool outwards, const Cells& enough);
  void flood_with_costs(const Cells& enough);
  std::optional<Node> step(Node from, const Direction& direction) const;
  Effort effort(Node node) const { return {distances_[node], exposures_.empty() ? 0 : exposures_[node]}; }
  Effort effort_through(Node nearer, Node farther, const Direction& direction) const;
  Cell cell_of(Node node) const { return node < size_.cells() ? node : node - size_.cells(); }

  Size size_;
  Moves moves_;
  CellFlags open_;
  Prices prices_;
  CellFlags ice_;  // empty without ice
  bool outwards_ = true;
  std::vector<Score> distances_;
  std::vector<Score> exposures_;  // empty without guns
  std::vector<Node> queue_;
};

}  // namespace longmaze
