#pragma once

#include <string>

#include "core/model/maze.hpp"

namespace longmaze {

/// The text of a .tmj file with its tileset embedded. `image` is the name of the tileset's picture.
std::string tiled_map_text(const Maze& maze, const std::string& image);

/// That picture, as a PNG file.
std::string tileset_png(const Problem& problem);

}  // namespace longmaze
