// Maps of the Tiled editor, as JSON: doc.mapeditor.org/en/stable/reference/json-map-format.
#pragma once

#include <string>

#include "core/formats/grid_text.hpp"
#include "core/formats/json_fwd.hpp"
#include "core/formats/read_options.hpp"

namespace longmaze {

/// Whether the JSON is one of Tiled's files, be it a map or not.
bool is_tiled_json(const Json& json);

GridRows read_tiled_map(const Json& map, const ReadOptions& options, Notes& notes);

}  // namespace longmaze
