// How a FieldBoard gets from one position to the next. Every cell has the same number of ways on, and those
// that it lacks lead to a position that is always solid.
#pragma once

#include "core/kernels/padded_grid.hpp"
#include "core/model/graph.hpp"

namespace longmaze {

using Distance = std::int32_t;
using Position = std::ptrdiff_t;

/// In compass order. With `Weighted`, diagonals cost more than straight steps.
template <Moves Rule, bool Weighted>
class SquareSteps : public PaddedGrid {
 public:
  static constexpr int ways = Rule == Moves::four ? 4 : 8;
  static constexpr bool is_square = true;
  static constexpr bool is_weighted = Weighted;
  static constexpr bool needs_sides = Rule != Moves::four && Rule != Moves::eight;
  static constexpr bool needs_both_sides = Rule == Moves::eight_without_corner_cutting;

  SquareSteps(Size size, const CostScale& scale)
      : PaddedGrid(size), wide_stride_(stride()), costs_{scale.straight, scale.diagonal} {}

  Distance cost(int direction) const { return Weighted ? static_cast<Distance>(costs_[direction / 4]) : 1; }
  Position next_to(Position position, int direction) const {
    return position + compass[direction].rows * wide_stride_ + compass[direction].columns;
  }

 private:
  // These are wider than a distance, so that the compiler knows that no store to a field changes them.
  Position wide_stride_;
  std::array<std::int64_t, 2> costs_;
};

/// For a graph whose arcs cost 1 and need no sides, with at most so many at a node.
template <int Ways>
class TableSteps {
 public:
  static constexpr int ways = Ways;
  static constexpr bool is_square = false;
  static constexpr bool is_weighted = false;
  static constexpr bool needs_sides = false;
  static constexpr bool needs_both_sides = false;

  explicit TableSteps(const Graph& graph) : neighbours_(graph.size() + 1) {
    for (Node node = 0; node <= graph.size(); ++node) {
      neighbours_[node].fill(graph.size());
      for (int way = 0; node < graph.size() && way < std::ssize(graph[node]); ++way)
        neighbours_[node][way] = graph[node][way].to;
    }
  }

  int positions() const { return static_cast<int>(neighbours_.size()); }
  int position(Cell cell) const { return cell; }
  Cell cell(int position) const { return position; }
  Distance cost(int /*direction*/) const { return 1; }
  Position next_to(Position position, int direction) const { return neighbours_[position][direction]; }

 private:
  std::vector<std::array<int, Ways>> neighbours_;
};

}  // namespace longmaze
