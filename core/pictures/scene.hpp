// What a picture or a page shows of a maze, whatever draws it.
#pragma once

#include <map>
#include <string>

#include "core/pictures/canvas.hpp"
#include "core/score/reference.hpp"

namespace longmaze {

/// A disc on a cell.
struct Badge {
  std::string label;
  Colour colour;
};

/// What a badge means or, without a label, a cell's colour.
struct KeyEntry {
  Badge look;
  std::string meaning;
};

/// It refers to the maze, which must outlive it.
struct Scene {
  explicit Scene(const Maze& shown);

  /// Where there are several legs, or Pathery's slides and jumps, a distance from the start would pass for a
  /// count of steps that it is not. Those scenes show how often each cell is passed.
  bool shows_passes() const { return !passes.empty(); }

  /// "12 of 20 walls".
  std::string towers_in_words() const;

  const Maze& maze;
  Verdict verdict;
  FlowField field;
  Score farthest = 0;         // the greatest distance
  std::string cells;          // '.' open, '_' takes no wall, '~' ice, '#' rock, 'W' tower, 'K' kept tower
  std::vector<Tower> towers;  // new and kept, where the problem has shapes
  std::vector<int> passes;
  Cells costly;
  std::vector<Cell> covered;  // the open cells in range, once for each gun
  std::map<Cell, Badge> badges;
  std::vector<KeyEntry> key;
};

}  // namespace longmaze
