#include "core/formats/tiled/assets.hpp"

#include <algorithm>
#include <array>

#include "core/formats/encoding.hpp"
#include "core/formats/json_limits.hpp"
#include "core/formats/tiled/tiled.hpp"
#include "core/support/files.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {
namespace {

void describe_tile(const Json& json, TiledTile& tile) {
  tile.label = tiled_label(json);
  for (const auto& [x_key, y_key] : {std::pair("imagewidth", "imageheight"), {"width", "height"}}) {
    if (const TiledPoint size = tiled_point(json, x_key, y_key); size.x > 0 && size.y > 0) tile.size = size;
  }
  if (!has_value(json, "objectgroup")) return;
  for (const Json& shape : array_at(member(json, "objectgroup"), "objects")) {
    TiledOutline outline = unturned_outline(shape);
    if (outline.size() == 1) continue;  // a point only marks a place
    tile.label.collides = tile.label.collides.value_or(true);
    for (TiledPoint& point : outline) point = tiled_point(shape, "x", "y") + turned_with(shape, point);
    if (!outline.empty()) tile.collision_shapes.push_back(std::move(outline));
  }
}

TileId tile_id_at(const Json& item, std::string_view key) {
  return without_flips(integer_at(item, key, 0, UINT32_MAX));
}

}  // namespace

std::optional<std::filesystem::path> linked_file(const std::filesystem::path& name,
                                                 const ReadOptions& options) {
  constexpr std::array<std::string_view, 7> endings = {".tsx",  ".tsj", ".tx",   ".tj",
                                                       ".json", ".xml", ".ldtkl"};
  if (!options.folder || std::ranges::find(endings, lower_case(name.extension().string())) == endings.end())
    return std::nullopt;
  std::error_code error;
  const std::filesystem::path path = std::filesystem::canonical(*options.folder / name, error);
  if (!error && options.vet) options.vet(path);
  return !error && std::filesystem::is_regular_file(path, error) ? std::optional(path) : std::nullopt;
}

Json read_tiled_file(const std::filesystem::path& path) {
  const std::string text = to_utf8(read_file(path));
  if (trim(text).starts_with('<')) return tiled_json_from_xml(text);
  require_json_within_limits(text);
  return parse_json(text);
}

TiledAssets::TiledAssets(const Json& map, const ReadOptions& options, Notes& notes)
    : options_(options), legend_(legend_of(options)), notes_(notes) {
  if (!has_value(map, "tilesets")) return;
  for (const Json& entry : array_at(map, "tilesets"))
    tilesets_[tile_id_at(entry, "firstgid")] = load_tileset(entry, "");
}

TiledTile TiledAssets::tile(TileId id) const {
  TiledTile found;
  if (auto tileset = tilesets_.upper_bound(id); tileset != tilesets_.begin()) {
    --tileset;
    found = tileset->second->tile(id - tileset->first);
  }
  found.label.tile_id = std::to_string(id);
  return found;
}

TiledObject TiledAssets::object(const Json& instance) {
  if (!instance.is_object()) throw InputError("{} is no object", excerpt(json_line(instance)));
  TiledObject object = {Json::object()};
  TiledLabel inherited;
  if (has_value(instance, "template")) {
    const std::filesystem::path name = text_at(instance, "template");
    at_place(fmt::format("template '{}'", printable(name.string())), [&] {
      const Json& file = load_template(name);
      object.json = member(file, "object");
      if (!object.json.is_object()) throw InputError("it holds no object");
      inherited = tiled_label(object.json);
      if (!has_value(object.json, "gid") || has_value(instance, "gid")) return;
      // A template counts tiles in a tileset of its own.
      const Json& entry = member(file, "tileset");
      object.tile = load_tileset(entry, name.parent_path())
                        ->tile(tile_id_at(object.json, "gid") - tile_id_at(entry, "firstgid"));
    });
  }
  const std::string own_class =
      tiled_class(instance).empty() ? tiled_class(object.json) : tiled_class(instance);
  object.json.update(instance);
  object.json["class"] = own_class;
  if (has_value(instance, "gid")) object.tile = tile(tile_id_at(instance, "gid"));

  TiledLabel& own = object.labels.emplace_back(tiled_label(object.json));
  if (!own.collides) own.collides = inherited.collides;
  if (!own.is_buildable) own.is_buildable = inherited.is_buildable;
  for (const auto& property : inherited.properties) {
    if (std::ranges::none_of(own.properties,
                             [&](const auto& other) { return other.first == property.first; }))
      own.properties.push_back(property);
  }
  if (!object.tile) return object;
  object.labels.push_back(object.tile->label);
  if (!own_class.empty()) object.labels.back().names.clear();  // an object's own class replaces its tile's
  return object;
}

std::shared_ptr<const TiledAssets::Tileset> TiledAssets::load_tileset(const Json& entry,
                                                                      const std::filesystem::path& folder) {
  if (!has_value(entry, "source")) return parse_tileset(entry);
  const std::filesystem::path name = folder / text_at(entry, "source");
  const std::optional<std::filesystem::path> path = linked_file(name, options_);
  std::shared_ptr<const Tileset>& tileset = tileset_files_[path.value_or(name)];
  if (tileset) return tileset;
  if (!path) {
    notes_.push_back(
        fmt::format("the tileset '{}' was not found, so the classes and collisions of its tiles are unknown",
                    excerpt(name.string())));
  }
  tileset = at_place(fmt::format("tileset '{}'", printable(name.string())), [&] {
    return path ? parse_tileset(read_tiled_file(*path)) : parse_tileset(Json::object(), name);
  });
  return tileset;
}

std::shared_ptr<const TiledAssets::Tileset> TiledAssets::parse_tileset(const Json& json,
                                                                       const std::string& lost) {
  Tileset tileset = {{.size = tiled_point(json, "tilewidth", "tileheight"), .lost_tileset = lost}};
  if (has_value(json, "tileoffset")) tileset.plain.offset = tiled_point(member(json, "tileoffset"), "x", "y");
  if (has_value(json, "objectalignment"))
    tileset.plain.alignment = text_at(json, "objectalignment").substr(0, 20);
  // Before Tiled 1.2 the tiles, and apart from them their properties, were objects with the IDs as keys.
  for (const std::string_view key : {"tiles", "tileproperties"}) {
    if (!has_value(json, key)) continue;
    const Json& tiles = member(json, key);
    for (const auto& item : tiles.items()) {
      const TileId id =
          tiles.is_object() ? parse_integer(item.key(), 0, INT32_MAX) : tile_id_at(item.value(), "id");
      TiledTile& tile = tileset.described.try_emplace(id, tileset.plain).first->second;
      if (key == "tiles") {
        describe_tile(item.value(), tile);
      } else {
        add_properties(tile.label, item.value());
      }
      tells_collisions_ |= tile.label.collides.value_or(false) ||
                           role_by_legend({{.properties = tile.label.properties}}, legend_) == '#';
    }
  }
  return std::make_shared<const Tileset>(std::move(tileset));
}

const Json& TiledAssets::load_template(const std::filesystem::path& name) {
  const std::optional<std::filesystem::path> path = linked_file(name, options_);
  if (!path) throw InputError("not found; put it beside the map, or in Tiled use Detach on its objects");
  if (!template_files_.contains(*path)) template_files_[*path] = read_tiled_file(*path);
  return template_files_[*path];
}

}  // namespace longmaze
