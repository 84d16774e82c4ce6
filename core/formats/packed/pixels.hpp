// Pictures as libpng and libnetpbm decode them.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/model/grid.hpp"

namespace longmaze {

struct Pixels {
  Size size;
  std::vector<std::array<std::uint8_t, 4>> rgba;  // in reading order
};

/// Each throws InputError if the file is damaged, or if its header is past the limits.
Pixels decode_png(std::string_view bytes);
Pixels decode_netpbm(std::string_view bytes);

}  // namespace longmaze
