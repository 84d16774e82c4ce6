// Maps of the Tiled editor: doc.mapeditor.org/en/stable/reference/json-map-format and /tmx-map-format.
#pragma once

#include <string_view>

#include "core/formats/grid_text.hpp"
#include "core/formats/json_fwd.hpp"
#include "core/formats/read_options.hpp"

namespace longmaze {

/// Whether the JSON is one of Tiled's files, be it a map or not.
bool is_tiled_json(const Json& json);

/// A map, tileset or template in Tiled's XML, as Tiled's JSON has it. What no reader needs is left out.
Json tiled_json_from_xml(std::string_view text);

GridRows read_tiled_map(const Json& map, const ReadOptions& options, Notes& notes);

}  // namespace longmaze
