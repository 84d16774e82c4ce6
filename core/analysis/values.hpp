#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/model/maze.hpp"

namespace longmaze {

/// Each cell is scored once, so the time grows with the square of the board.
inline constexpr int largest_studied_side = 512;

/// Throws InputError if the board has more cells than a square of that side.
void require_studied_size(Size size);

using CellValues = std::vector<std::optional<Score>>;

/// The change in score if a cell alone turns from open to wall or back, while the start stays where it is.
/// None where that is illegal or blocks, and everywhere if the layout has no score. Once `should_stop` says
/// yes, the cells that are left get none.
CellValues cell_values(const Maze& maze, const std::function<bool()>& should_stop = {});

}  // namespace longmaze
