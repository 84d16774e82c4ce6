// The tilesets and templates of a Tiled map, embedded or in files beside it.
#pragma once

#include <map>
#include <memory>

#include "core/formats/json.hpp"
#include "core/formats/read_options.hpp"
#include "core/formats/tiled/layer_data.hpp"
#include "core/formats/tiled/outline.hpp"
#include "core/formats/tiled/roles.hpp"

namespace longmaze {

/// A tile as its tileset describes it. Lengths are in pixels, from the top left of its image.
struct TiledTile {
  TiledLabel label;
  std::vector<TiledOutline> collision_shapes;
  TiledPoint size;
  TiledPoint offset;         // at which it is drawn
  std::string alignment;     // of its objects
  std::string lost_tileset;  // the name of its tileset's file, if that was not found
};

/// An object with all that it takes from its template.
struct TiledObject {
  Json json;
  TiledLabels labels;  // its own, and its tile's
  std::optional<TiledTile> tile;
};

/// The one name of a file that a map links to; none if it is missing or may not be opened.
std::optional<std::filesystem::path> linked_file(const std::filesystem::path& name,
                                                 const ReadOptions& options);

/// As JSON, also from XML.
Json read_tiled_file(const std::filesystem::path& path);

class TiledAssets {
 public:
  TiledAssets(const Json& map, const ReadOptions& options, Notes& notes);

  TiledTile tile(TileId id) const;

  /// Throws InputError if its template cannot be read.
  TiledObject object(const Json& instance);

  /// Whether any tile says that it collides, so that the others are taken not to.
  bool tells_collisions() const { return tells_collisions_; }

 private:
  struct Tileset {
    TiledTile plain;
    std::map<TileId, TiledTile> described;  // by their IDs within the tileset

    const TiledTile& tile(TileId id) const { return described.contains(id) ? described.at(id) : plain; }
  };

  /// `entry` is a tileset, or names its file from `folder`.
  std::shared_ptr<const Tileset> load_tileset(const Json& entry, const std::filesystem::path& folder);
  std::shared_ptr<const Tileset> parse_tileset(const Json& json, const std::string& lost = "");
  const Json& load_template(const std::filesystem::path& name);

  const ReadOptions& options_;
  Legend legend_;
  Notes& notes_;
  std::map<TileId, std::shared_ptr<const Tileset>> tilesets_;  // by their first IDs
  std::map<std::filesystem::path, std::shared_ptr<const Tileset>> tileset_files_;
  std::map<std::filesystem::path, Json> template_files_;
  bool tells_collisions_ = false;
};

}  // namespace longmaze
