#pragma once

#include "core/model/maze.hpp"

namespace longmaze {

/// The first rule about building that the layout breaks, or nothing.
std::string broken_rule(const Problem& problem, const Layout& layout);

/// The open cells of the board's edge.
Cells entrances_of(const Problem& problem, const Layout& layout);

/// Under --entrance border: why that start is not the one way in, or nothing.
std::string broken_entrance(const Problem& problem, const Layout& layout, Cell start);

}  // namespace longmaze
