// What the tiles, layers and objects of a Tiled map stand for.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/formats/json_fwd.hpp"
#include "core/formats/legend.hpp"
#include "core/formats/read_options.hpp"
#include "core/formats/tiled/layer_data.hpp"

namespace longmaze {

/// The class of each tile that has one, from embedded tilesets and from those in files beside the map.
std::map<TileId, std::string> tile_classes(const Json& map, const ReadOptions& options, Notes& notes);

/// The class and the name of a layer, an object or a tile, as far as it has them.
std::vector<std::string> tiled_names(const Json& item);

/// The symbol for something that goes by these names, the most specific first. The legend comes before the
/// usual words, and among those any other role comes before open ground.
std::optional<char> tiled_role(const std::vector<std::string>& names, const Legend& legend);

}  // namespace longmaze
