// Many mazes of one problem in one file.
#pragma once

#include <string>
#include <vector>

#include "search/chain/strategy.hpp"

namespace longmaze {

inline constexpr int most_on_a_sheet = 100;

/// NumPy's bool array of (count, rows, columns), true where a cell is solid.
std::string mazes_npy(const Problem& problem, const std::vector<Scored>& mazes);

/// An SVG picture of the first mazes side by side, each with its number and score. On a large board it takes
/// fewer.
std::string contact_sheet(const Problem& problem, const std::vector<Scored>& mazes);

}  // namespace longmaze
