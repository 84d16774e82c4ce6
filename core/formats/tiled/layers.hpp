#pragma once

#include <functional>

#include "core/formats/json_fwd.hpp"
#include "core/formats/read_options.hpp"

namespace longmaze {

/// Cells of one row that get one symbol, in the map's own coordinates. `end` is past the last.
struct TiledRun {
  int row;
  int first;
  int end;
  char symbol;
};

/// Visits what a Tiled map's layers put on its grid, the lowest layer first. `paint` returns whether any of
/// the run lies on the map.
void for_each_tiled_run(const Json& map, const ReadOptions& options, Notes& notes,
                        const std::function<bool(const TiledRun&)>& paint);

/// Whether the map has no size, and keeps its tiles in chunks.
bool is_infinite_map(const Json& map);

}  // namespace longmaze
