#pragma once

#include <map>
#include <string>

#include "core/model/maze.hpp"
#include "core/pictures/picture_options.hpp"

namespace longmaze {

inline constexpr int largest_page_side = 512;

/// Throws InputError if a side of the board is longer than `largest_page_side`.
void require_page_size(Size size);

/// One HTML file that needs no network. Plain boxes and route maps can be played on it; the rest is shown.
std::string maze_page(const Maze& maze, const PictureOptions& options = {});

/// The board that this page shares with the workbench.
std::string_view board_style();
std::string_view board_script();

/// Replaces each {{name}} in a page's markup; {{board}} and {{legend}} are always known. The values are not
/// searched again, so a title cannot name another slot.
std::string filled_in(std::string_view markup, std::map<std::string_view, std::string_view> values = {});

}  // namespace longmaze
