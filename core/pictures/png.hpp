#pragma once

#include <functional>
#include <string>

#include "core/model/maze.hpp"
#include "core/pictures/canvas.hpp"
#include "core/pictures/picture_options.hpp"

namespace longmaze {

/// The bytes of a PNG file that shows what `draw` puts on a canvas of that size.
std::string drawn_png(int width, int height, const std::function<void(Canvas&)>& draw);

std::string maze_png(const Maze& maze, const PictureOptions& options = {});

}  // namespace longmaze
