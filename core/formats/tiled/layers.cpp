#include "core/formats/tiled/layers.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/formats/encoding.hpp"
#include "core/formats/tiled/projection.hpp"
#include "core/model/grid.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

constexpr int farthest_tiled_cell = 1'000'000;

bool is_hidden(const Json& item) { return has_value(item, "visible") && !flag_at(item, "visible"); }

TiledLabels followed_by(TiledLabels labels, const TiledLabels& outer) {
  labels.insert(labels.end(), outer.begin(), outer.end());
  return labels;
}

class TiledLayerWalk {
 public:
  TiledLayerWalk(const Json& map, const ReadOptions& options, Notes& notes,
                 const std::function<bool(const TiledRun&)>& paint)
      : map_(map),
        projection_(map),
        assets_(map, options, notes),
        legend_(legend_of(options)),
        notes_(notes),
        paint_(paint) {}

  /// What a layer hands down to its tiles, objects and inner layers.
  struct Layer {
    std::string name;
    TiledLabels labels;
    bool hidden = false;
    TiledPoint offset;  // in cells
  };

  void walk_group(const Json& group, const Layer& outer) {
    for (const Json& json : array_at(group, "layers")) {
      const Layer layer = {has_value(json, "name") ? text_at(json, "name") : "",
                           followed_by({tiled_label(json)}, outer.labels), outer.hidden || is_hidden(json),
                           outer.offset + projection_.in_cells(tiled_point(json, "offsetx", "offsety"))};
      at_place(fmt::format("layer '{}'", excerpt(layer.name)), [&] {
        const std::string type = text_at(json, "type");
        if (type == "group") return walk_group(json, layer);
        // Collision layers are often hidden, so a hidden layer counts if it has a role.
        if (layer.hidden && !tiled_role(layer.labels, legend_))
          return notes_.push_back(fmt::format("the hidden layer '{}' was left out", excerpt(layer.name)));
        if (type == "tilelayer") walk_tiles(json, layer);
        if (type == "objectgroup") walk_objects(json, layer);
      });
    }
  }

  void ask_about_doubts() const {
    if (doubts_.empty()) return;
    std::vector<std::string> names;
    for (const auto& [key, role] : doubts_) names.push_back(fmt::format("'{}'", excerpt(key)));
    legend_.ask(fmt::format("layer '{}': {}it is not clear what these tiles, classes or properties mean: {}",
                            excerpt(doubted_layer_),
                            lost_tileset_.empty()
                                ? ""
                                : fmt::format("the tileset '{}' was not found, so ", excerpt(lost_tileset_)),
                            join(names, ", ")),
                doubts_,
                fmt::format(". A pair for a layer, such as '{}=open', settles the rest of it",
                            excerpt(doubted_layer_)));
  }

 private:
  /// A few bytes can pack a whole layer, so the file's size does not bound the work.
  void spend(std::int64_t cells) {
    constexpr std::int64_t most = std::int64_t{8} * largest_side * largest_side;
    spent_ += cells;
    if (spent_ > most) throw InputError("the layers hold over {} cells in all; merge some", most);
  }

  void walk_tiles(const Json& json, const Layer& layer) {
    symbols_.clear();
    if (!is_infinite_map(map_)) {
      walk_part(json, json, map_, layer);
    } else {
      for (const Json& chunk : array_at(json, "chunks")) walk_part(json, chunk, chunk, layer);
    }
  }

  /// `frame` gives the place and the size of `part`.
  void walk_part(const Json& json, const Json& part, const Json& frame, const Layer& layer) {
    const auto corner = [&](std::string_view key) {
      return &frame == &map_
                 ? 0
                 : static_cast<int>(integer_at(frame, key, -farthest_tiled_cell, farthest_tiled_cell));
    };
    const Size size = {static_cast<int>(integer_at(frame, "width", 1, largest_side)),
                       static_cast<int>(integer_at(frame, "height", 1, largest_side))};
    const int left = corner("x");
    const int top = corner("y");
    spend(size.cells());
    const std::vector<TileId> tiles = layer_tiles(json, part, size.cells());
    for (int row = 0; row < size.height; ++row) {
      for (int first = 0, end = 0; first < size.width; first = end) {
        const TileId tile = tiles[size.cell(row, first)];
        while (end < size.width && tiles[size.cell(row, end)] == tile) ++end;
        if (tile == 0) continue;
        const auto [known, added] = symbols_.try_emplace(tile);
        if (added) known->second = symbol_of_tile(tile, layer);
        if (!projection_.is_transposed()) paint_({top + row, left + first, left + end, known->second});
        for (int column = first; column < end && projection_.is_transposed(); ++column)
          paint_({left + column, top + row, top + row + 1, known->second});
      }
    }
  }

  /// Open ground where it is in doubt, so that the walk goes on to collect all that is.
  char role_or_doubt(const TiledLabels& labels, const TiledTile* tile, const Layer& layer) {
    LegendPairs doubts = tiled_doubts(labels, legend_);
    const std::optional<char> role = tiled_role(labels, legend_);
    const bool is_lost = tile != nullptr && !tile->lost_tileset.empty() && role.value_or('.') == '.' &&
                         !role_by_legend(labels, legend_);
    if (is_lost) lost_tileset_ = tile->lost_tileset;
    if (doubts.empty() && (is_lost || (!role && !(tile != nullptr && assets_.tells_collisions()))))
      doubts.emplace_back(tile != nullptr && !tile->label.tile_id.empty() ? tile->label.tile_id : layer.name,
                          "");
    if (!doubts.empty() && doubts_.empty()) doubted_layer_ = layer.name;
    for (const auto& doubt : doubts) {
      if (doubts_.size() < 40 && std::ranges::count(doubts_, doubt) == 0) doubts_.push_back(doubt);
    }
    return doubts.empty() ? role.value_or('.') : '.';
  }

  char symbol_of_tile(TileId id, const Layer& layer) {
    spend(1000);
    const TiledTile tile = assets_.tile(id);
    const char symbol = role_or_doubt(followed_by({tile.label}, layer.labels), &tile, layer);
    if (symbol == '.') return symbol;
    if (std::abs(layer.offset.x) >= 0.5 || std::abs(layer.offset.y) >= 0.5)
      throw InputError("it is shifted off the grid; set its offset to 0 in Tiled");
    if (projection_.overhangs(tile))
      note_once("a tile that is larger than a cell marks only the cell that holds it");
    if (symbol == '#' && !tile.collision_shapes.empty())
      note_once("a tile with a collision shape fills its whole cell; --legend ID=open opens one");
    return symbol;
  }

  void note_once(const std::string& note) {
    if (noted_.insert(note).second) notes_.push_back(note);
  }

  void walk_objects(const Json& json, const Layer& layer) {
    for (const Json& instance : array_at(json, "objects")) {
      const TiledObject object = assets_.object(instance);
      if (has_value(object.json, "text")) continue;
      if (is_hidden(object.json) && !tiled_role(layer.labels, legend_)) {
        note_once(fmt::format("hidden objects were left out of layer '{}'", excerpt(layer.name)));
        continue;
      }
      const char symbol = role_or_doubt(followed_by(object.labels, layer.labels),
                                        object.tile ? &*object.tile : nullptr, layer);
      const std::vector<std::string>& names = object.labels.front().names;
      if (symbol != '.')
        at_place(fmt::format("object '{}'", names.empty() ? "" : excerpt(names.back())),
                 [&] { paint_object(object, layer.offset, symbol); });
    }
  }

  void paint_object(const TiledObject& object, TiledPoint offset, char symbol) {
    bool on_map = false;
    for (TiledOutline& outline : projection_.footprint(object, symbol == '#')) {
      for (TiledPoint& point : outline) {
        point = point + offset;
        if (!(std::abs(point.x) + std::abs(point.y) < farthest_tiled_cell))
          throw InputError("lies outside the map");
      }
      const auto [top, bottom] = std::ranges::minmax(outline, {}, &TiledPoint::y);
      spend(std::ssize(outline) * std::lround(bottom.y - top.y + 1));
      for_each_covered_run(
          outline, [&](int row) { return projection_.is_shifted(row); },
          [&](int row, int first, int end) {
            spend(std::min(end - first, largest_side));
            on_map = paint_({row, first, end, symbol}) || on_map;
          });
    }
    // Games fence a level in with walls just beyond its edge.
    if (!on_map && symbol != '#') throw InputError("lies outside the map");
  }

  const Json& map_;
  TiledProjection projection_;
  TiledAssets assets_;
  Legend legend_;
  Notes& notes_;
  const std::function<bool(const TiledRun&)>& paint_;
  std::map<TileId, char> symbols_;  // of the layer at hand
  std::set<std::string> noted_;
  LegendPairs doubts_;
  std::string doubted_layer_;  // the first
  std::string lost_tileset_;
  std::int64_t spent_ = 0;
};

}  // namespace

bool is_infinite_map(const Json& map) { return has_value(map, "infinite") && flag_at(map, "infinite"); }

void for_each_tiled_run(const Json& map, const ReadOptions& options, Notes& notes,
                        const std::function<bool(const TiledRun&)>& paint) {
  TiledLayerWalk walk(map, options, notes, paint);
  walk.walk_group(map, {});
  walk.ask_about_doubts();
}

}  // namespace longmaze
