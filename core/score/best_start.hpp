#pragma once

#include <optional>

#include "core/model/maze.hpp"

namespace longmaze {

/// A start that gives the highest score; none if no cell is open.
/// Throws InputError on a board so large and so even that the answer would take minutes.
std::optional<Cell> best_start(const Problem& problem, const Layout& layout);

/// One that a few floods find. It is mostly the best, but showing that can take a flood from every cell.
std::optional<Cell> good_start(const Problem& problem, const Layout& layout);

}  // namespace longmaze
