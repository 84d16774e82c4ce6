// Seeded random mazes for property tests.
#pragma once

#include "core/formats/grid_text.hpp"
#include "core/support/random.hpp"

namespace longmaze {

/// A box in which each cell is rock with the given chance. At least one cell stays open.
Problem random_box(Random& random, Size size, int rock_percent);

/// Rocks, floor, up to three starts, waypoints and goals. It may be blocked. Needs 12 cells.
Problem random_route_map(Random& random, Size size);

/// A map that draws on every Pathery tile. It may be blocked. Needs 30 cells.
Problem random_pathery_map(Random& random, Size size);

/// A solvable box or route map under a random mix of all rules, but for a budget. Needs 12 cells.
Problem random_ruled_problem(Random& random, Size size);

/// Walls on cells that take them, whatever the budget. A free start is put on an open cell.
Layout random_layout(Random& random, const Problem& problem, int wall_percent);

inline Size random_size(Random& random, int shortest, int longest) {
  return {random.between(shortest, longest), random.between(shortest, longest)};
}

}  // namespace longmaze
