#include "core/formats/tiled/ldtk.hpp"

#include <algorithm>

#include "core/formats/encoding.hpp"
#include "core/formats/json.hpp"
#include "core/formats/parts.hpp"
#include "core/formats/tiled/assets.hpp"
#include "core/model/grid.hpp"

namespace longmaze {
namespace {

const Json& list_in(const Json& object, std::string_view key) {
  static const Json none = Json::array();
  return has_value(object, key) ? array_at(object, key) : none;
}

/// Zero where the pair is missing.
TiledPoint ldtk_pair(const Json& object, std::string_view key) {
  const Json& pair = list_in(object, key);
  if (pair.empty()) return {};
  if (pair.size() != 2 || !pair[0].is_number() || !pair[1].is_number())
    throw InputError("'{}' must be two numbers", key);
  return {pair[0].get<double>(), pair[1].get<double>()};
}

Json chosen_level(const Json& file, const ReadOptions& options) {
  if (file.contains("layerInstances")) return file;
  std::vector<const Json*> levels;
  std::vector<std::string> names;
  const auto add_levels = [&](const Json& world) {
    for (const Json& level : list_in(world, "levels"))
      names.push_back(text_at(*levels.emplace_back(&level), "identifier"));
  };
  add_levels(file);
  std::ranges::for_each(list_in(file, "worlds"), add_levels);
  const Json& level = *levels[chosen_part(names, "level", options)];
  if (has_value(level, "layerInstances")) return level;
  const std::string name = text_at(level, "externalRelPath");
  const std::optional<std::filesystem::path> path = linked_file(name, options);
  if (!path) throw InputError("the level's file '{}' was not found beside the project", excerpt(name));
  return read_tiled_file(*path);
}

/// Each value of an IntGrid, and each tagged tile, becomes a tile with a class.
class LdtkLevel {
 public:
  LdtkLevel(const Json& file, const Json& layers)
      : definitions_(has_value(file, "defs") ? member(file, "defs") : Json::object()) {
    const auto is_grid = [](const Json& layer) { return text_at(layer, "__type") == "IntGrid"; };
    if (layers.empty()) throw InputError("the level has no layers");
    const auto found = std::find_if(layers.begin(), layers.end(), is_grid);
    const Json& grid = found == layers.end() ? layers.front() : *found;
    size_ = {static_cast<int>(integer_at(grid, "__cWid", 1, largest_side)),
             static_cast<int>(integer_at(grid, "__cHei", 1, largest_side))};
    side_ = integer_at(grid, "__gridSize", 1, 1 << 20);
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer)  // the top one comes first
      at_place(fmt::format("layer '{}'", excerpt(text_at(*layer, "__identifier"))),
               [&] { add_layer(*layer); });
  }

  Json map() const {
    Json tileset = {{"firstgid", 1}, {"tiles", Json::array()}};
    for (const auto& [name, id] : tiles_) tileset["tiles"].push_back({{"id", id - 1}, {"class", name}});
    return {{"width", size_.width},
            {"height", size_.height},
            {"tilewidth", side_},
            {"tileheight", side_},
            {"tilesets", Json::array({tileset})},
            {"layers", layers_}};
  }

 private:
  const Json& definition(const char* kind, const Json& layer, const char* key) const {
    static const Json none = Json::object();
    for (const Json& entry : list_in(definitions_, kind)) {
      if (has_value(layer, key) && member(entry, "uid") == member(layer, key)) return entry;
    }
    return none;
  }

  /// Far above an IntGrid's values, so that a legend for those never meets a tile's ID.
  unsigned tile_named(const std::string& name) {
    return tiles_.try_emplace(name, 1'000'000 + tiles_.size()).first->second;
  }

  void add_layer(const Json& layer) {
    const std::string type = text_at(layer, "__type");
    Json converted = {
        {"name", text_at(layer, "__identifier")},
        {"type", type == "Entities" ? "objectgroup" : "tilelayer"},
        {"visible", !has_value(layer, "visible") || flag_at(layer, "visible") || type == "IntGrid"}};
    const TiledPoint offset = tiled_point(layer, "__pxTotalOffsetX", "__pxTotalOffsetY");
    converted.update({{"offsetx", offset.x}, {"offsety", offset.y}});
    if (type == "Entities") {
      converted["objects"] = entities(layer);
    } else if (type == "IntGrid" || !list_in(layer, "gridTiles").empty()) {
      if (type == "IntGrid" && integer_at(layer, "__gridSize") != side_)
        throw InputError("its grid differs from that of the first IntGrid");
      cells_ += size_.cells();
      if (cells_ > 2 * largest_side * largest_side)
        throw InputError("the layers hold too many cells in all; merge some");
      converted["data"] = type == "IntGrid" ? values(layer) : tiles(layer);
    } else {
      return;  // rules draw it from an IntGrid
    }
    layers_.push_back(std::move(converted));
  }

  static Json entities(const Json& layer) {
    Json objects = Json::array();
    for (const Json& entity : list_in(layer, "entityInstances")) {
      const TiledPoint size = tiled_point(entity, "width", "height");
      const TiledPoint corner =
          ldtk_pair(entity, "px") + ldtk_pair(entity, "__pivot") * size * TiledPoint{-1, -1};
      Json object = {{"class", text_at(entity, "__identifier")},
                     {"x", corner.x},
                     {"y", corner.y},
                     {"width", size.x},
                     {"height", size.y}};
      for (const Json& field : list_in(entity, "fieldInstances"))
        object["properties"].push_back(
            {{"name", text_at(field, "__identifier")}, {"value", field.value("__value", Json())}});
      objects.push_back(std::move(object));
    }
    return objects;
  }

  std::vector<unsigned> values(const Json& layer) {
    std::map<Json, std::string> names;
    for (const Json& value : list_in(definition("layers", layer, "layerDefUid"), "intGridValues")) {
      if (has_value(value, "identifier")) names[member(value, "value")] = text_at(value, "identifier");
    }
    std::vector<unsigned> cells;
    for (const Json& value : array_at(layer, "intGridCsv")) {
      if (!value.is_number_unsigned()) throw InputError("'intGridCsv' must hold whole numbers");
      cells.push_back(value == 0 ? 0 : tile_named(names.try_emplace(value, json_line(value)).first->second));
    }
    return cells;
  }

  std::vector<unsigned> tiles(const Json& layer) {
    std::map<Json, std::string> tags;
    for (const Json& tag : list_in(definition("tilesets", layer, "__tilesetDefUid"), "enumTags")) {
      for (const Json& id : list_in(tag, "tileIds")) tags[id] = text_at(tag, "enumValueId");
    }
    const bool has_role = usual_role(text_at(layer, "__identifier")).has_value();
    const auto half = static_cast<double>(integer_at(layer, "__gridSize")) / 2;
    std::vector<unsigned> cells(size_.cells());
    for (const Json& tile : array_at(layer, "gridTiles")) {
      const TiledPoint middle =
          (ldtk_pair(tile, "px") + TiledPoint{half, half}) * TiledPoint{1.0 / side_, 1.0 / side_};
      if (!(middle.x >= 0 && middle.y >= 0 && middle.x < size_.width && middle.y < size_.height)) continue;
      const auto tag = tags.find(member(tile, "t"));
      cells[size_.cell(static_cast<int>(middle.y), static_cast<int>(middle.x))] =
          tile_named(tag != tags.end() ? tag->second
                     : has_role        ? ""
                                       : text_at(layer, "__identifier"));
    }
    return cells;
  }

  Json definitions_;
  Size size_;
  int side_ = 1;
  int cells_ = 0;
  std::map<std::string, unsigned> tiles_;
  Json layers_ = Json::array();
};

}  // namespace

bool is_ldtk_json(const Json& json) {
  return json.contains("layerInstances") || (json.contains("defs") && json.contains("levels"));
}

Json tiled_json_from_ldtk(const Json& file, const ReadOptions& options) {
  return LdtkLevel(file, array_at(chosen_level(file, options), "layerInstances")).map();
}

}  // namespace longmaze
