// A maze as a picture that one can build from.
#pragma once

#include <string>

#include "core/model/maze.hpp"
#include "core/pictures/picture_options.hpp"

namespace longmaze {

/// A cell's size in pixels. Throws InputError if the options make the picture too large.
int cell_side(const Problem& problem, const PictureOptions& options);

/// An <svg> element with no ids, styles or scripts, so it can be a file or stand many times in one page.
std::string maze_svg(const Maze& maze, const PictureOptions& options = {});
std::string maze_png(const Maze& maze, const PictureOptions& options = {});
/// A build order gets a sheet for each round.
std::string maze_pdf(const Maze& maze, const PictureOptions& options = {});

}  // namespace longmaze
