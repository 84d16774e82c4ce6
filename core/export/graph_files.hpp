// A problem on a graph, with its removed vertices and its route, for the programs that draw or study graphs.
#pragma once

#include <string>

#include "core/model/maze.hpp"

namespace longmaze {

std::string graphml_text(const Maze& maze);
std::string dot_text(const Maze& maze);

}  // namespace longmaze
