#pragma once

#include <array>

namespace longmaze {

/// The compass's directions clockwise from north, by their index.
inline constexpr std::array clockwise = {0, 4, 1, 5, 2, 6, 3, 7};

}  // namespace longmaze
