// What a picture or a page shows of a maze, whatever draws it.
#pragma once

#include <map>
#include <string>

#include "core/pictures/shown_towers.hpp"
#include "core/score/reference.hpp"

namespace longmaze {

/// What a badge means or, without a label, a cell's colour.
struct KeyEntry {
  Badge look;
  std::string meaning;
};

/// What a gun or a slowing tower adds to the score.
struct Share {
  Cell cell;
  std::string name;
  std::string score;
};

/// It refers to the maze, which must outlive it.
struct Scene {
  explicit Scene(const Maze& shown) : Scene(shown, judge(shown)) {}
  Scene(const Maze& shown, Verdict judged);

  /// Where there are several legs, or Pathery's slides and jumps, a distance from the start would pass for a
  /// count of steps that it is not. Those scenes show how often each cell is passed.
  bool shows_distances() const { return passes.empty(); }
  /// What the weights measure.
  const char* weighs() const { return maze.problem.counts_damage() ? "damage" : "time"; }

  bool is_tower(Cell cell) const { return cells[cell] == 'W' || cells[cell] == 'K'; }
  /// The one of `towers` that stands there, or null.
  const ShownTower* tower_at(Cell cell) const {
    return owners.empty() || owners[cell] < 0 ? nullptr : &towers[owners[cell]];
  }
  /// Its entry's look, if that has a label.
  const Badge* look_at(Cell cell) const;

  /// "12 of 20 walls, 5 gold left".
  std::string towers_in_words() const;

  void add_badges(const Cells& places, const Badge& badge, const std::string& meaning);

  const Maze& maze;
  Verdict verdict;
  FlowField field;
  Score farthest = 0;  // the greatest distance
  /// '.' open, '_' takes no wall, '~' ice, '#' rock, 'W' tower, 'K' kept tower, 'x' where one was sold.
  std::string cells;
  std::vector<Badge> looks;        // by entry
  std::vector<ShownTower> towers;  // those that stand, unless all are plain walls
  std::vector<int> owners;         // by cell: a place in those, or -1
  std::vector<int> passes;
  std::vector<double> weights;  // under fire, by cell: what a plain step onto it scores
  std::vector<Share> shares;
  Cells costly;
  std::map<Cell, Badge> badges;
  std::vector<KeyEntry> key;
};

}  // namespace longmaze
