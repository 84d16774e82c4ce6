#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/grid.hpp"

namespace longmaze {

/// Only `open` takes a wall. Starts, waypoints, goals and Pathery's tiles lie on `floor`.
enum class Terrain : std::uint8_t { open, rock, floor };

enum class Kind : std::uint8_t { box, route, pathery };

/// A set of cells, in reading order.
using Cells = std::vector<Cell>;

struct Teleport {
  Cells entrances;
  Cells exits;
  bool operator==(const Teleport&) const = default;
};

/// What a Pathery map has beyond a route map. The green walker uses the problem's own starts.
struct PatheryTiles {
  std::string code;
  Cells red_starts;
  Cells green_rocks;  // solid for the green walker only
  Cells red_rocks;
  Cells ice;
  std::vector<Teleport> teleports;
  bool operator==(const PatheryTiles&) const = default;
};

struct Problem {
  std::string name;
  Size size;
  std::vector<Terrain> terrain;
  Cells starts;                  // none: the layout chooses the start
  std::vector<Cells> waypoints;  // in the order of the visits; any one cell of each will do
  Cells goals;                   // none: a box
  Moves moves = Moves::four;
  std::optional<int> wall_budget;
  std::optional<PatheryTiles> pathery;

  Kind kind() const {
    if (pathery) return Kind::pathery;
    return goals.empty() ? Kind::box : Kind::route;
  }
  bool has_free_start() const { return starts.empty() && !pathery; }
  bool takes_wall(Cell cell) const { return terrain[cell] == Terrain::open; }
  bool is_rock(Cell cell) const { return terrain[cell] == Terrain::rock; }
  int count(Terrain wanted) const;

  /// Whether the budget is smaller than the number of cells that take a wall.
  bool budget_binds() const { return wall_budget && *wall_budget < count(Terrain::open); }

  bool operator==(const Problem&) const = default;
};

/// Throws InputError if the size is out of range, before anything of that size is allocated.
Problem empty_box(Size size);

/// Throws InputError if the starts, waypoints and goals make no problem.
void validate(const Problem& problem);

/// Whether two problems differ in nothing but their names.
bool same_puzzle(Problem one, Problem other);

/// "20x10 box", "13x6 route map with 7 walls".
std::string describe(const Problem& problem);

/// "row 3, column 5", counted from 0.
std::string describe(Size size, Cell cell);

}  // namespace longmaze
