#include "core/formats/tiled/projection.hpp"

#include <algorithm>

#include "core/formats/encoding.hpp"

namespace longmaze {
namespace {

/// The point of a tile's image that an object's position gives, as shares of its width and height.
TiledPoint alignment_anchor(std::string_view alignment, bool isometric) {
  if (alignment.empty() || alignment == "unspecified") alignment = isometric ? "bottom" : "bottomleft";
  return {alignment.ends_with("left")    ? 0
          : alignment.ends_with("right") ? 1
                                         : 0.5,
          alignment.starts_with("top")      ? 0
          : alignment.starts_with("bottom") ? 1
                                            : 0.5};
}

}  // namespace

TiledProjection::TiledProjection(const Json& map) : cell_(tiled_point(map, "tilewidth", "tileheight")) {
  const std::string orientation = has_value(map, "orientation") ? text_at(map, "orientation") : "orthogonal";
  if (orientation != "orthogonal" && orientation != "isometric" && orientation != "hexagonal") {
    throw InputError("a {} map is not read; in Tiled, set Map > Map Properties > Orientation to Orthogonal",
                     excerpt(orientation));
  }
  isometric_ = orientation == "isometric";
  cell_ = {std::max(cell_.x, 1.0), std::max(cell_.y, 1.0)};
  if (orientation != "hexagonal") return;
  transposed_ = text_at(map, "staggeraxis") == "x";
  shifts_even_rows_ = text_at(map, "staggerindex") == "even";
  row_pitch_ =
      (1 + std::clamp(number_at(map, "hexsidelength") / (transposed_ ? cell_.x : cell_.y), 0.0, 1.0)) / 2;
}

TiledPoint TiledProjection::in_cells(TiledPoint screen) const {
  const TiledPoint share = {screen.x / cell_.x, screen.y / cell_.y};
  if (is_hex())
    return transposed_ ? TiledPoint{share.y, share.x / row_pitch_}
                       : TiledPoint{share.x, share.y / row_pitch_};
  return isometric_ ? TiledPoint{share.y + share.x, share.y - share.x} : share;
}

TiledPoint TiledProjection::on_screen(TiledPoint position) const {
  if (!isometric_) return position;
  return {(position.x - position.y) * cell_.x / cell_.y / 2, (position.x + position.y) / 2};
}

std::vector<TiledOutline> TiledProjection::footprint(const TiledObject& object, bool solid) const {
  std::vector<TiledOutline> outlines =
      object.tile ? tile_footprint(object, solid) : std::vector<TiledOutline>{unturned_outline(object.json)};
  if (outlines.front().empty())
    throw InputError("a line covers no cells; close it, or draw it with rectangles or tiles");
  const TiledPoint position = on_screen(tiled_point(object.json, "x", "y"));
  const TiledPoint tips = {
      0, is_hex() ? (1 - 1 / row_pitch_) / 2 : 0};  // by which a hexagon juts out of its row
  for (TiledOutline& outline : outlines) {
    for (TiledPoint& point : outline)
      point = in_cells(position + turned_with(object.json, object.tile ? point : on_screen(point))) + tips;
  }
  return outlines;
}

std::vector<TiledOutline> TiledProjection::tile_footprint(const TiledObject& object, bool solid) const {
  const TiledTile& tile = *object.tile;
  const TiledPoint image = tile.size.x > 0 && tile.size.y > 0 ? tile.size : cell_;
  const TiledPoint given = tiled_point(object.json, "width", "height");
  const TiledPoint size = {given.x == 0 ? image.x : given.x, given.y == 0 ? image.y : given.y};
  const TiledPoint corner = size * alignment_anchor(tile.alignment, isometric_) * TiledPoint{-1, -1};
  if (isometric_) {
    // The image stands upright on a diamond that is as wide as it is.
    const TiledPoint foot = corner + size * TiledPoint{0.5, 1};
    const TiledPoint half = {size.x / 2, size.x / 2 * cell_.y / cell_.x};
    return {{foot, foot + half * TiledPoint{-1, -1}, foot + half * TiledPoint{0, -2},
             foot + half * TiledPoint{1, -1}}};
  }
  std::vector<TiledOutline> outlines = {rectangle_outline(image)};
  if (solid && !tile.collision_shapes.empty()) outlines = tile.collision_shapes;
  const std::int64_t flips = integer_at(object.json, "gid") >> 30;  // horizontal, then vertical
  for (TiledOutline& outline : outlines) {
    for (TiledPoint& point : outline) {
      point = {(flips & 2) != 0 ? image.x - point.x : point.x,
               (flips & 1) != 0 ? image.y - point.y : point.y};
      point = corner + (point + tile.offset) * TiledPoint{size.x / image.x, size.y / image.y};
    }
  }
  return outlines;
}

}  // namespace longmaze
