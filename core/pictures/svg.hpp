#pragma once

#include <string>

#include "core/model/maze.hpp"
#include "core/pictures/picture_options.hpp"

namespace longmaze {

/// An <svg> element. It has no ids, styles or scripts, so it can be a file or stand many times in one page.
std::string maze_svg(const Maze& maze, const PictureOptions& options = {});

}  // namespace longmaze
