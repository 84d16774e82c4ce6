#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/formats/json_fwd.hpp"

namespace longmaze {

/// A global tile ID, which Tiled calls a GID. 0 is no tile.
using TileId = std::uint32_t;

/// The highest four bits only say how the tile is flipped.
constexpr TileId without_flips(TileId id) { return id & 0x0fffffff; }

/// The tiles of `part`, which is the layer itself or one of its chunks, in reading order and without flips.
/// Throws InputError unless there are `cells` of them.
std::vector<TileId> layer_tiles(const Json& layer, const Json& part, int cells);

/// The tiles as a layer's data in zlib and base64.
std::string packed_tiles(const std::vector<TileId>& tiles);

}  // namespace longmaze
