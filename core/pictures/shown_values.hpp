#pragma once

#include <functional>

#include "core/analysis/values.hpp"

namespace longmaze {

/// What each cell is worth, whatever the budget and the towers' shapes. Under those hardly any flip is legal,
/// but the cells matter all the same.
CellValues shown_values(Maze maze, const std::function<bool()>& should_stop = {});

}  // namespace longmaze
