#pragma once

#include <string>

#include "core/model/maze.hpp"
#include "core/pictures/picture_options.hpp"

namespace longmaze {

inline constexpr int largest_page_side = 512;

/// One HTML file that needs no network. A box or a route map can be played on it; a Pathery map is shown.
/// Throws InputError if a side of the board is longer than `largest_page_side`.
std::string maze_page(const Maze& maze, const PictureOptions& options = {});

}  // namespace longmaze
