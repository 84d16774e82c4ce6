// A snake is an induced path: its cells have two open neighbours each, except for its two ends.
#pragma once

#include <string>

#include "search/chain/strategy.hpp"

namespace longmaze {

/// What a cell may be.
enum class Need : std::uint8_t { any, wall, open, end };

/// A problem whose best layout is a longest snake.
struct SnakeBoard {
  explicit SnakeBoard(const Problem& problem);

  Size size;
  std::vector<Need> needs;
  Cells fixed_ends;
};

/// What keeps the problem from being about a snake, such as "a wall budget"; empty if nothing does.
std::string snake_obstacle(const Problem& problem);

/// A snake that scores at least as much as the layout, which must have a score.
CellFlags snake_in(const Problem& problem, const Layout& layout);

/// The layout with just the snake's cells open. The snake must not be empty.
Scored scored_snake(const Problem& problem, const CellFlags& snake);

}  // namespace longmaze
