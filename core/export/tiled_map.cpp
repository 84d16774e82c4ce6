#include "core/export/tiled_map.hpp"

#include <array>

#include "core/formats/grid_text.hpp"
#include "core/formats/json.hpp"
#include "core/formats/tiled/layer_data.hpp"
#include "core/pictures/cairo_canvas.hpp"
#include "core/pictures/marks.hpp"

namespace longmaze {
namespace {

constexpr int tile_pixels = 32;
constexpr int hex_side = 18;  // of the upright sides, which are half of a tile's height
constexpr std::string_view standard_tiles = ".#W_SG123456789";

Size tile_size(const Problem& problem) {
  return {tile_pixels, problem.grid == Grid::hex ? 2 * hex_side : tile_pixels};
}

/// The standard tiles, and one for each character that a rule names. That character is its class.
std::string tile_symbols_of(const Problem& problem) {
  std::string symbols(standard_tiles);
  for (const auto& [mark, cells] : problem.marks) {
    if (symbols.find(mark) == std::string::npos) symbols += mark;
  }
  return symbols;
}

Json tileset_json(const std::string& tile_symbols, Size tile, const std::string& image) {
  const int tile_count = static_cast<int>(tile_symbols.size());

  constexpr std::array classes = {"open", "rock", "placed wall", "unbuildable", "start", "goal"};
  Json tiles = Json::array();
  for (std::size_t id = 0; id < tile_symbols.size(); ++id) {
    tiles.push_back(
        {{"id", id},
         {"type", id < classes.size() ? classes[id]
                                      : fmt::format("{}{}", id < standard_tiles.size() ? "waypoint " : "",
                                                    tile_symbols[id])}});
  }
  return {{"firstgid", 1},
          {"name", "longmaze"},
          {"image", image},
          {"imagewidth", tile_count * tile_pixels},
          {"imageheight", tile.height},
          {"tilewidth", tile.width},
          {"tileheight", tile.height},
          {"tilecount", tile_count},
          {"columns", tile_count},
          {"margin", 0},
          {"spacing", 0},
          {"tiles", tiles}};
}

Json tile_layer_json(const Maze& maze) {
  const Size size = maze.problem.size;
  const GridRows rows = grid_rows(maze.problem, maze.layout);
  const std::string tile_symbols = tile_symbols_of(maze.problem);
  std::vector<TileId> tiles(size.cells());
  for (Cell cell = 0; cell < size.cells(); ++cell) {
    const char symbol = maze.layout.walls[cell] ? 'W' : rows[size.row(cell)][size.column(cell)];

    tiles[cell] = 1 + tile_symbols.find(symbol);
  }
  Json layer = {{"id", 1},        {"name", "maze"},      {"type", "tilelayer"},   {"x", 0},
                {"y", 0},         {"width", size.width}, {"height", size.height}, {"opacity", 1},
                {"visible", true}};
  // Every engine reads a plain list, but on a large board it costs sixteen bytes of memory for each cell.
  if (size.cells() <= 512 * 512) {
    layer["data"] = tiles;
  } else {
    layer.update({{"encoding", "base64"}, {"compression", "zlib"}, {"data", packed_tiles(tiles)}});
  }
  return layer;
}

}  // namespace

std::string tiled_map_text(const Maze& maze, const std::string& image) {
  const bool is_hex = maze.problem.grid == Grid::hex;
  const Size tile = tile_size(maze.problem);
  Json map = {{"type", "map"},
              {"version", "1.8"},
              {"orientation", is_hex ? "hexagonal" : "orthogonal"},
              {"renderorder", "right-down"},
              {"infinite", false},
              {"width", maze.problem.size.width},
              {"height", maze.problem.size.height},
              {"tilewidth", tile_pixels},
              {"tileheight", tile.height},
              {"nextlayerid", 2},
              {"nextobjectid", 1},
              {"tilesets", Json::array({tileset_json(tile_symbols_of(maze.problem), tile, image)})},
              {"layers", Json::array({tile_layer_json(maze)})}};
  if (is_hex) map.update({{"hexsidelength", hex_side}, {"staggeraxis", "y"}, {"staggerindex", "odd"}});
  return json_line(map) + '\n';
}

std::string tileset_png(const Problem& problem) {
  const std::string tile_symbols = tile_symbols_of(problem);
  return drawn_png(
      {static_cast<int>(tile_symbols.size()) * tile_pixels, tile_size(problem).height},
      [&](Canvas& canvas) {
        draw_tiles(canvas, tile_symbols, tile_size(problem), problem.grid == Grid::hex);
      },
      true);
}

}  // namespace longmaze
