#pragma once

#include <string>

#include "core/analysis/values.hpp"
#include "core/score/reference.hpp"

namespace longmaze {

/// The maze as standard output should show it: in colour with its distances on a terminal that is wide
/// enough, and otherwise in the text legend.
std::string maze_view(const Maze& maze, const Verdict& verdict);

/// The same, but a route that has no colours gets '*' on its open cells.
std::string route_view(const Maze& maze, const Verdict& verdict);

/// A table of the values, with row and column labels. A cell without one shows its symbol, or 'x' if it is
/// open.
std::string values_view(const Maze& maze, const CellValues& values);

}  // namespace longmaze
