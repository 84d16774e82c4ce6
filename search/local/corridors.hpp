#pragma once

#include <array>
#include <vector>

#include "core/model/maze.hpp"

namespace longmaze {

/// A stretch of the trail without forks that no route can get around.
struct Corridor {
  std::array<Cell, 2> ends{};
  int weight = 0;  // the steps that each further cell adds
  int length = 1;
};

/// Splits a layout's trail into corridors.
class CorridorSurvey {
 public:
  CorridorSurvey(const Problem& problem, const Layout& layout);

  const std::vector<Corridor>& corridors() const { return corridors_; }

  /// The surveyed layout, with all that is off the trail walled in.
  const Layout& layout() const { return layout_; }

  /// The problem as a snake between the corridor's ends, with all else fixed, and its present layout. Only
  /// the cells that the snake can reach take a wall.
  Maze as_snake(const Corridor& corridor) const;

 private:
  static constexpr int nobody = -1;

  Cells open_sides(Cell cell) const;
  void follow(Cell first, int weight, const CellFlags& in_corridor);

  const Problem& problem_;
  Layout layout_;
  std::vector<Corridor> corridors_;
  std::vector<int> owners_;  // by cell: the corridor that it is part of
};

}  // namespace longmaze
