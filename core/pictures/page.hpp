#pragma once

#include <map>
#include <string>

#include "core/model/maze.hpp"
#include "core/pictures/picture_options.hpp"

namespace longmaze {

inline constexpr int largest_page_side = 512;

/// Throws InputError if a side of the board is longer than `largest_page_side`.
void require_page_size(Size size);

/// One HTML file that needs no network. The maze can be played on it, unless values or rounds are on show.
std::string maze_page(const Maze& maze, const PictureOptions& options = {});

/// The style that this page shares with the workbench.
std::string_view board_style();

/// Replaces each {{name}} in a page's markup; the parts that the pages share are always known. The values are
/// not searched again, so a title cannot name another slot.
std::string filled_in(std::string_view markup, std::map<std::string_view, std::string_view> values = {});

}  // namespace longmaze
