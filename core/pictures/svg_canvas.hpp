#pragma once

#include <string>

#include "core/pictures/canvas.hpp"

namespace longmaze {

/// An <svg> element. It has no ids, styles or scripts, so it can be a file or stand many times in one page.
std::string drawn_svg(Size size, std::string_view title, const Drawer& draw);

}  // namespace longmaze
