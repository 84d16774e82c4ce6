// A layout as JSON keys: `grid`, and where the problem needs them `towers`, `tower_entries` and `sold`.
#pragma once

#include "core/formats/json_fwd.hpp"
#include "core/model/maze.hpp"

namespace longmaze {

/// For each tower, its [row, column] cells.
Json towers_json(Size size, const std::vector<Tower>& towers);
/// For each tower, its entry's number, or null.
Json entries_json(const std::vector<Tower>& towers);
/// Reads both lists. Without the second, the towers have `no_entry`.
std::vector<Tower> towers_from_json(const Problem& problem, const Json& object, std::string_view key,
                                    std::string_view entries_key);

/// The kept towers that the layout takes away.
std::vector<Tower> sold_towers(const Problem& problem, const Layout& layout);

Json layout_to_json(const Problem& problem, const Layout& layout);
Layout layout_from_json(const Problem& problem, const Json& object);
/// The same without the list of towers.
Layout walls_from_json(const Problem& problem, const Json& object);

}  // namespace longmaze
