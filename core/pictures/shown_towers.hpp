// Towers as pictures and pages tell them apart.
#pragma once

#include "core/model/maze.hpp"
#include "core/pictures/canvas.hpp"

namespace longmaze {

/// A disc on a cell, or the look of a tower.
struct Badge {
  std::string label;
  Colour colour;
};

struct ShownTower : Tower {
  bool is_kept = false;
  bool is_sold = false;
  bool operator==(const ShownTower&) const = default;
};

/// The kept towers, sold or not, and then the new ones.
std::vector<ShownTower> shown_towers(const Maze& maze);

/// For each entry. One whose shape says all has no label.
std::vector<Badge> entry_looks(const Problem& problem);

/// "Wall", "2x2 gun".
std::string entry_name(const Problem& problem, int entry);
/// "5 gold, damage 2, range 3".
std::string entry_words(const Problem& problem, int entry);

/// All towers that stand, kept ones too, as the solution for a bare Pathery map.
std::string whole_solution(const Maze& maze);

}  // namespace longmaze
