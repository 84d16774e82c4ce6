// Where on a Tiled map's grid its objects lie.
#pragma once

#include "core/formats/tiled/assets.hpp"

namespace longmaze {

/// Tiled has three measures: cells, pixels on the screen, and the pixels of objects. On an isometric map the
/// last run along the slanted axes, with one tile height for a cell.
class TiledProjection {
 public:
  /// Throws InputError unless the map's cells are squares, diamonds or hexagons.
  explicit TiledProjection(const Json& map);

  bool is_hex() const { return row_pitch_ > 0; }
  /// Hexagons in staggered columns are read with rows and columns swapped, and all cells here count so.
  bool is_transposed() const { return transposed_; }
  bool is_shifted(int row) const { return is_hex() && (row % 2 == 0) == shifts_even_rows_; }

  /// A distance on the screen, such as a layer's offset, in cells.
  TiledPoint in_cells(TiledPoint screen) const;

  /// What the object stands on, in cells. A `solid` tile object stands on its tile's collision shapes.
  std::vector<TiledOutline> footprint(const TiledObject& object, bool solid) const;

  /// Whether a tile on a layer reaches into other cells than its own.
  bool overhangs(const TiledTile& tile) const {
    return !isometric_ && (tile.size.x > cell_.x || tile.size.y > cell_.y);
  }

 private:
  TiledPoint on_screen(TiledPoint position) const;

  /// On the screen, from the object's position.
  std::vector<TiledOutline> tile_footprint(const TiledObject& object, bool solid) const;

  TiledPoint cell_;  // its size on the screen
  bool isometric_ = false;
  double row_pitch_ = 0;  // of hexagons, as a share of their height
  bool transposed_ = false;
  bool shifts_even_rows_ = false;
};

}  // namespace longmaze
