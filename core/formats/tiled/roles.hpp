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
  std::optional<bool> is_buildable;
  std::vector<std::pair<std::string, std::string>>
      properties;  // the names and values that are not understood
  bool is_layer = false;
};

/// The labels that bear on a cell, the most specific first: an object, its tile, its layer, their groups.
using TiledLabels = std::vector<TiledLabel>;

/// The class of a tile or an object, or nothing.
std::string tiled_class(const Json& item);

TiledLabel tiled_label(const Json& item);

/// Takes in custom properties such as `collides` and `buildable`, in the list or the older object form.
void add_properties(TiledLabel& label, const Json& properties);

/// The legend decides first, and then the first label that has a role. Open ground only rules out what is
/// solid, so grass on a layer named "No build" takes no wall.
std::optional<char> tiled_role(const TiledLabels& labels, const Legend& legend);

/// The classes, names and properties that could give a cell another role, and that no pair of the legend
/// settles.
LegendPairs tiled_doubts(const TiledLabels& labels, const Legend& legend);

/// Whether the legend has a pair for one of the labels' tiles, classes or names.
std::optional<char> role_by_legend(const TiledLabels& labels, const Legend& legend);

}  // namespace longmaze
