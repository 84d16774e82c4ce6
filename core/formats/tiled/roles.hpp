// What the tiles, layers and objects of a Tiled map stand for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/formats/json_fwd.hpp"
#include "core/formats/legend.hpp"

namespace longmaze {

/// What one tile, object or layer says about itself.
struct TiledLabel {
  std::vector<std::string> names;  // its class before its name
  std::optional<bool> collides;
  std::string tile_id;  // by which --legend can name a tile
};

/// The labels that bear on a cell, the most specific first: an object, its tile, its layer, their groups.
using TiledLabels = std::vector<TiledLabel>;

/// The class of a tile or an object, or nothing.
std::string tiled_class(const Json& item);

TiledLabel tiled_label(const Json& item);

/// What custom properties such as `collides` and `walkable` say, in the list or the older object form.
std::optional<bool> collides_by(const Json& properties);

/// The legend decides first, and then the first label that has a role. Open ground only rules out what is
/// solid, so grass on a layer named "No build" takes no wall.
std::optional<char> tiled_role(const TiledLabels& labels, const Legend& legend);

}  // namespace longmaze
