#pragma once

#include "core/model/maze.hpp"
#include "core/support/random.hpp"

namespace longmaze {

/// Fills a map that has one leg with barriers of any pieces, one behind the other, while the stock lasts.
///
/// The ground that the walker has had is sealed off from the rest but for one way on. Of the cells at its
/// border, the one nearest to the goal is covered with a piece if one fits and leaves a way; if not, the
/// walker gets it too. So the corridor keeps to the far side, and sweeps over the map as a front. How
/// nearness is measured is drawn at random, and decides whether the barriers run straight or slant. Walls
/// that are scarce may keep to clean diagonals, which give two steps for each.
Layout wound_layout(const Problem& problem, Random& random);

}  // namespace longmaze
