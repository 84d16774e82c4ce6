#include <algorithm>
#include <cmath>

#include "core/formats/encoding.hpp"
#include "core/formats/json.hpp"
#include "core/formats/tiled/roles.hpp"
#include "core/formats/tiled/tiled.hpp"

namespace longmaze {
namespace {

double number_or_zero(const Json& item, std::string_view key) {
  return has_value(item, key) ? number_at(item, key) : 0;
}

bool has_flag(const Json& item, std::string_view key) { return has_value(item, key) && flag_at(item, key); }

/// The cells, along one axis, whose middles an object covers; or else the cell under its own middle.
std::pair<int, int> covered_cells(double from, double length, int side) {
  double first = std::ceil(from - 0.5);
  double end = std::ceil(from + length - 0.5);
  if (!(first < end)) {
    first = std::floor(from + length / 2);
    end = first + 1;
  }
  if (!(end > 0 && first < side)) throw InputError("lies outside the map");
  return {static_cast<int>(std::max(first, 0.0)), static_cast<int>(std::min<double>(end, side))};
}

/// Paints the layers onto a grid, bottom first. Open ground never clears what lies below it.
class TiledPainter {
 public:
  TiledPainter(const Json& map, const ReadOptions& options, Notes& notes)
      : size_{static_cast<int>(integer_at(map, "width", 1, largest_side)),
              static_cast<int>(integer_at(map, "height", 1, largest_side))},
        tile_width_(std::max(1.0, number_or_zero(map, "tilewidth"))),
        tile_height_(std::max(1.0, number_or_zero(map, "tileheight"))),
        isometric_(has_value(map, "orientation") && text_at(map, "orientation") == "isometric"),
        legend_(options.legend),
        classes_(tile_classes(map, options, notes)),
        notes_(notes),
        cells_(size_.cells(), ' ') {
    paint_layers(map, {});
  }

  GridRows rows() {
    const auto has = [&](char symbol) { return cells_.find(symbol) != std::string::npos; };
    if (has(' ') && has('.') && !has('#') && !has('W') && !legend_.own("empty")) {
      throw InputError(
          "{} has no tile, and may be open or solid; add --legend empty=open or --legend empty=rock",
          describe(size_, static_cast<Cell>(cells_.find(' '))));
    }
    std::ranges::replace(cells_, ' ', legend_.own("empty").value_or('.'));
    GridRows grid;
    for (int row = 0; row < size_.height; ++row)
      grid.push_back(cells_.substr(size_.cell(row, 0), size_.width));
    return grid;
  }

 private:
  using Names = std::vector<std::string>;

  /// What a layer hands down to its tiles, objects and inner layers.
  struct Inherited {
    Names names;
    bool hidden = false;
    double right = 0;  // its offset, in cells
    double down = 0;
  };

  void paint_layers(const Json& group, const Inherited& outer) {
    for (const Json& layer : array_at(group, "layers")) {
      Inherited own = {tiled_names(layer),
                       outer.hidden || (has_value(layer, "visible") && !flag_at(layer, "visible")),
                       outer.right + number_or_zero(layer, "offsetx") / tile_width_,
                       outer.down + number_or_zero(layer, "offsety") / tile_height_};
      const std::string name = own.names.empty() ? "" : excerpt(own.names.back());
      own.names.insert(own.names.end(), outer.names.begin(), outer.names.end());
      at_place(fmt::format("layer '{}'", name), [&] {
        const std::string type = text_at(layer, "type");
        if (type == "group") paint_layers(layer, own);
        if (type == "tilelayer") paint_tiles(layer, own, name);
        if (type == "objectgroup") paint_objects(layer, own, name);
      });
    }
  }

  Names names_of_tile(TileId tile, const Names& others) const {
    Names names = {std::to_string(tile)};
    if (const auto found = classes_.find(tile); found != classes_.end()) names.push_back(found->second);
    names.insert(names.end(), others.begin(), others.end());
    return names;
  }

  /// A few bytes can pack a whole layer, so the file's size does not bound the work.
  void spend(std::int64_t cells) {
    constexpr std::int64_t most = std::int64_t{8} * largest_side * largest_side;
    painted_ += cells;
    if (painted_ > most) throw InputError("the layers hold over {} cells in all; merge some", most);
  }

  void paint(Cell cell, char symbol) {
    if (symbol != '.' || cells_[cell] == ' ') cells_[cell] = symbol;
  }

  void paint_tiles(const Json& layer, const Inherited& own, const std::string& name) {
    // Collision layers are often hidden, so a hidden layer counts if its name has a role.
    if (own.hidden && !tiled_role(own.names, legend_)) {
      notes_.push_back(fmt::format("the hidden layer '{}' was left out", name));
      return;
    }
    spend(size_.cells());
    const std::vector<TileId> tiles = layer_tiles(layer, size_.cells());
    const bool shifted = std::abs(own.right) >= 0.5 || std::abs(own.down) >= 0.5;
    std::map<TileId, char> symbols;
    for (Cell cell = 0; cell < size_.cells(); ++cell) {
      if (tiles[cell] == 0) continue;
      char& symbol = symbols[tiles[cell]];
      if (symbol == 0) symbol = tiled_role(names_of_tile(tiles[cell], own.names), legend_).value_or(0);
      if (symbol == 0) {
        throw InputError(
            "tile {0} at {1} has no role; give it a class such as rock or open in Tiled, or add "
            "--legend '{0}=rock' for this tile or --legend '{2}=rock' for the whole layer",
            tiles[cell], describe(size_, cell), name);
      }
      if (shifted && symbol != '.')
        throw InputError("it is shifted off the grid; set its offset to 0 in Tiled");
      paint(cell, symbol);
    }
  }

  void paint_objects(const Json& layer, const Inherited& own, const std::string& name) {
    int ignored = 0;
    for (const Json& object : array_at(layer, "objects")) {
      Names names = tiled_names(object);
      const std::string label = names.empty() ? "" : excerpt(names.back());
      names.insert(names.end(), own.names.begin(), own.names.end());
      if (has_value(object, "gid"))
        names = names_of_tile(without_flips(integer_at(object, "gid", 0, UINT32_MAX)), names);
      const std::optional<char> symbol = tiled_role(names, legend_);
      if (!symbol) ++ignored;
      if (symbol && symbol != '.')
        at_place(fmt::format("object '{}'", label), [&] { paint_object(object, own, *symbol); });
    }
    if (ignored == 0) return;
    notes_.push_back(
        fmt::format("objects without a role were left out of layer '{}' ({}); --legend NAME=start gives one",
                    name, ignored));
  }

  void paint_object(const Json& object, const Inherited& own, char symbol) {
    // An isometric map measures both axes in tile heights.
    const double unit = isometric_ ? tile_height_ : tile_width_;
    const double width = number_or_zero(object, "width") / unit;
    const double height = number_or_zero(object, "height") / tile_height_;
    const bool tile = has_value(object, "gid");  // placed by its lower left corner
    if (object.contains("polygon") || object.contains("polyline") ||
        number_or_zero(object, "rotation") != 0 ||
        (has_flag(object, "ellipse") && std::max(width, height) > 2) || (tile && isometric_)) {
      throw InputError("only points and upright rectangles are read; draw it with those, or with tiles");
    }
    const auto [left, right] = covered_cells(number_at(object, "x") / unit + own.right, width, size_.width);
    const auto [top, bottom] = covered_cells(
        number_at(object, "y") / tile_height_ + own.down - (tile ? height : 0), height, size_.height);
    spend((right - left) * (bottom - top));
    for (int row = top; row < bottom; ++row) {
      for (int column = left; column < right; ++column) paint(size_.cell(row, column), symbol);
    }
  }

  Size size_;
  double tile_width_;
  double tile_height_;
  bool isometric_;
  Legend legend_;
  std::map<TileId, std::string> classes_;
  Notes& notes_;
  std::string cells_;  // ' ' where no tile lies
  std::int64_t painted_ = 0;
};

}  // namespace

bool is_tiled_json(const Json& json) { return json.contains("layers") || json.contains("tilewidth"); }

GridRows read_tiled_map(const Json& map, const ReadOptions& options, Notes& notes) {
  if (!map.contains("layers")) throw InputError("this is a Tiled tileset; name the map that uses it");
  if (has_flag(map, "infinite")) {
    throw InputError(
        "an infinite map is not read; in Tiled, untick Map > Map Properties > Infinite, and save again");
  }
  const std::string orientation = has_value(map, "orientation") ? text_at(map, "orientation") : "orthogonal";
  if (orientation != "orthogonal" && orientation != "isometric") {
    throw InputError("a {} map is not read; in Tiled, set Map > Map Properties > Orientation to Orthogonal",
                     excerpt(orientation));
  }
  return TiledPainter(map, options, notes).rows();
}

}  // namespace longmaze
