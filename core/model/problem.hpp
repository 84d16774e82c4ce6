#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/model/shapes.hpp"

namespace longmaze {

/// A score, length or cost, in fixed point: a plain step is `Problem::unit()`, which is 1 while all costs are
/// whole. core/model/prices.hpp converts it for people.
using Score = std::int64_t;

/// Only `open` takes a wall. Starts, stops and Pathery's tiles lie on `floor`. A kept tower is `rock`.
enum class Terrain : std::uint8_t { open, rock, floor };

enum class Kind : std::uint8_t { box, route, pathery };

struct Stop {
  std::string name;  // "waypoint 1"
  Cells cells;       // any one will do
  int group = 0;     // from 1 in braces: the stops of a group are visited in the shortest order
  bool operator==(const Stop&) const = default;
};

/// One walker: from its starts to each of its stops in turn.
struct Lane {
  std::string name;         // "AB" or "green"; empty for a map's one plain lane
  Cells starts;             // none: the layout chooses the start
  std::vector<Stop> stops;  // none: a box, whose walker goes to the farthest cell
  Cells rocks;              // solid for this walker only
  bool operator==(const Lane&) const = default;
};

struct Teleport {
  Cells entrances;
  Cells exits;
  bool operator==(const Teleport&) const = default;
};

/// Floor that does something to a walker.
struct Tiles {
  Cells ice;
  std::vector<Teleport> teleports;
  bool operator==(const Tiles&) const = default;
};

struct Gun {
  Cell cell = 0;
  double radius = 0;
  bool operator==(const Gun&) const = default;
};

struct GraphEdge {
  Cell from = 0;
  Cell to = 0;
  double cost = 1;
  auto operator<=>(const GraphEdge&) const = default;
};

/// A graph's vertices are the cells of a board of one row.
struct Network {
  std::vector<std::string> names;
  std::vector<GraphEdge> edges;  // sorted, each once, with `from` below `to`
  bool operator==(const Network&) const = default;
};

enum class Combine : std::uint8_t { sum, min };

struct Problem {
  std::string name;
  Size size;
  std::vector<Terrain> terrain;
  std::map<char, Cells> marks;  // cells drawn as S, G, a digit, or a character that a rule names
  Cells kept;                   // the cells of towers that stand already
  /// Which of them form a tower, where that matters: if they can be sold, or may shoot or slow.
  std::vector<Tower> kept_towers;
  std::vector<Lane> lanes = {{}};
  Tiles tiles;
  std::optional<std::string> pathery;  // the map's code

  Grid grid = Grid::square;
  Wrap wrap;
  Network network;
  Moves moves = Moves::four;
  std::optional<int> wall_budget;  // in towers
  std::vector<TowerKind> entries = {TowerKind()};
  std::optional<std::int64_t> gold;
  int sales = 0;  // the kept towers that may be taken away
  double diagonal_cost = 1;
  std::map<char, double> ground_costs;  // by mark
  Combine combine = Combine::sum;
  std::vector<Gun> guns;
  bool border_entrance = false;

  Kind kind() const {
    if (pathery) return Kind::pathery;
    return lanes.front().stops.empty() ? Kind::box : Kind::route;
  }
  const Cells& marked(char mark) const;
  /// Those of the first lane.
  const Cells& starts() const { return lanes.front().starts; }
  const Cells& goals() const;
  int legs() const;
  Score unit() const;
  /// What messages call one of the things that are built.
  std::string tower_noun() const { return has_plain_walls() ? "wall" : "tower"; }
  /// Whether nothing but walls of one cell may be built, with no limit other than the budget.
  bool has_plain_walls() const { return entries.size() == 1 && entries.front() == TowerKind() && !gold; }
  /// Whether some entry shoots or slows.
  bool is_armed() const;
  /// That, or that there are fixed guns.
  bool has_fire() const { return !guns.empty() || is_armed(); }
  /// Whether steps score damage, and not time.
  bool counts_damage() const;
  /// An edge that is joined to the opposite one is none.
  bool is_on_edge(Cell cell) const;

  bool has_free_start() const { return starts().empty() && !pathery; }
  /// Whether each of a lane's starts needs a way to its first stop. On Pathery one is enough.
  bool connects_every_start() const { return !pathery; }
  bool takes_wall(Cell cell) const { return terrain[cell] == Terrain::open; }
  bool is_rock(Cell cell) const { return terrain[cell] == Terrain::rock; }
  int count(Terrain wanted) const;
  /// Whether the budget is smaller than the number of cells that take a wall.
  bool budget_binds() const { return wall_budget && *wall_budget < count(Terrain::open); }

  bool operator==(const Problem&) const = default;
};

/// Throws InputError if the size is out of range, before anything of that size is allocated.
Problem empty_box(Size size);

/// The problem with neither a budget nor gold to keep to.
Problem without_limits(Problem problem);

/// Whether two problems differ in nothing but their names.
bool same_puzzle(Problem one, Problem other);

/// "20x10 box", "13x6 route map with a budget of 7 walls".
std::string describe(const Problem& problem);

/// "row 3, column 5", counted from 0.
std::string describe(Size size, Cell cell);
/// The same as the board calls it: "vertex 'A'" on a graph.
std::string describe(const Problem& problem, Cell cell);

}  // namespace longmaze
