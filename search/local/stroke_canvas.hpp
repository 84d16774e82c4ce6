#pragma once

#include <span>

#include "search/local/strokes.hpp"

namespace longmaze {

/// Counts the strokes on each cell, and so finds the walls in which two lists of strokes differ.
class StrokeCanvas {
 public:
  explicit StrokeCanvas(const Problem& problem);

  void clear();
  /// Goes from the list that is drawn to another one.
  void redraw(const std::vector<Stroke>& before, const std::vector<Stroke>& after);
  /// Takes back the last `redraw`.
  void undo();

  /// The cells that the last `redraw` turned into walls or back.
  std::span<const Cell> flips() const { return std::span(flips_).first(flip_count_); }
  int walls() const { return walls_; }
  bool has_wall(Cell cell) const { return covers_[cell] > 0 && problem_.takes_wall(cell); }

 private:
  template <int Change>
  void cover(std::span<const Cell> cells);

  const Problem& problem_;
  StrokePen pen_;
  std::vector<int> covers_;  // by cell: the strokes that pass it, and one more if it takes no wall
  int walls_ = 0;
  // The last `redraw`.
  std::vector<int> changed_;  // places in both lists
  CellRuns drawn_;
  CellRuns wiped_;
  Cells flips_;
  int flip_count_ = 0;
  int walls_before_ = 0;
};

}  // namespace longmaze
