// Levels of the LDtk editor: ldtk.io/json.
#pragma once

#include "core/formats/json_fwd.hpp"
#include "core/formats/read_options.hpp"

namespace longmaze {

/// Whether the JSON is a project, or a level that was saved apart.
bool is_ldtk_json(const Json& json);

/// One level as a Tiled map, so that both editors' names get their roles in one way.
Json tiled_json_from_ldtk(const Json& file, const ReadOptions& options);

}  // namespace longmaze
