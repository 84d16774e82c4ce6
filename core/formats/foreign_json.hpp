// JSON objects of somebody else's making, in which one key holds the grid.
#pragma once

#include "core/formats/json_fwd.hpp"
#include "core/formats/read_options.hpp"

namespace longmaze {

/// `grid`, `maze` or `map`, or else the only list of rows. Throws InputError if there is none, or a choice.
std::string grid_key_in(const Json& object, const ReadOptions& options);

/// Throws InputError if another key could change the maze and no option takes its place. The rest get a note.
void settle_other_keys(const Json& object, const std::string& grid_key, const ReadOptions& options,
                       Notes& notes);

}  // namespace longmaze
