// Seeded random mazes for property tests.
#pragma once

#include <functional>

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
/// Without `has_any_board`: on a flat square board, with neither braces, gold, sales nor armed towers.
Problem random_ruled_problem(Random& random, Size size, bool has_any_board = false);

/// The problem with walls of one cell in place of its towers.
Problem with_any_walls(Problem problem);

/// Every layout that the stock allows, blocked or not, without a start.
void for_each_layout(const Problem& problem, const std::function<void(const Layout&)>& visit);
/// Their best score, or -1.
Score best_by_brute_force(const Problem& problem);

/// Walls on cells that take them, whatever the budget. A free start is put on an open cell.
Layout random_layout(Random& random, const Problem& problem, int wall_percent);

inline Size random_size(Random& random, int shortest, int longest) {
  return {random.between(shortest, longest), random.between(shortest, longest)};
}

}  // namespace longmaze
