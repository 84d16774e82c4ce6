#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/program.hpp"
#include "tests/support/reading.hpp"

namespace longmaze {
namespace {

using testing::HasSubstr;

std::string small_tiled_map(std::string_view layers, std::string_view more = R"("tilesets": [])") {
  return fmt::format(
      R"({{"type": "map", "width": 3, "height": 2, "tilewidth": 16, "tileheight": 16, {}, "layers": [{}]}})",
      more, layers);
}

std::string named_tile_layer(std::string_view name, std::string_view data) {
  return fmt::format(R"({{"type": "tilelayer", "name": "{}", "data": {}}})", name, data);
}

// The packed forms of the first list were made with Python's struct, zlib, gzip and base64.
TEST(TiledMap, ReadsEveryEncodingAndIgnoresFlips) {
  for (const char* data :
       {"[0, 7, 0, 2147483655, 0, 268435463]", R"("AAAAAAcAAAAAAAAABwAAgAAAAAAHAAAQ", "encoding": "base64")",
        R"("eJxjYGBgYGeAACDdAKUFAAWkAKY=", "encoding": "base64", "compression": "zlib")",
        R"("H4sIAAAAAAACA2NgYGBgZ4AAIN0ApQUArq0o0BgAAAA=", "encoding": "base64", "compression": "gzip")"}) {
    EXPECT_EQ(cells_read(small_tiled_map(named_tile_layer("Walls", data))), ".#./#.#") << data;
  }
}

TEST(TiledMap, TakesRolesFromTileClassesInEitherSpelling) {
  const std::string tilesets = R"("tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "type": "Grass"}]},
      {"firstgid": 10, "tiles": [{"id": 0, "class": "wall"}, {"id": 1, "type": "spawn"}, {"id": 2, "type": "exit"}]}])";
  EXPECT_EQ(cells_read(small_tiled_map(named_tile_layer("Level", "[11, 10, 1, 1, 1, 12]"), tilesets)),
            "S#./..G");
}

TEST(TiledMap, TakesRolesFromLayersGroupsAndObjects) {
  const std::string layers = R"(
      {"type": "group", "name": "Collision", "visible": false, "layers": [
          {"type": "tilelayer", "name": "a", "data": [0, 4, 0, 0, 0, 0]}]},
      {"type": "tilelayer", "name": "Ground", "data": [1, 1, 1, 1, 1, 1]},
      {"type": "objectgroup", "name": "Things", "objects": [
          {"name": "Start", "x": 3, "y": 5, "point": true},
          {"type": "goal", "gid": 2, "x": 32, "y": 16, "width": 16, "height": 16},
          {"class": "no-build", "x": 0, "y": 16, "width": 32, "height": 16}]})";
  EXPECT_EQ(cells_read(small_tiled_map(layers)), "S#G/__.");
}

TEST(TiledMap, AsksForALegendWhereRolesAreUnknown) {
  const std::string map = small_tiled_map(named_tile_layer("Tile Layer 1", "[1, 2, 1, 1, 1, 0]"));
  EXPECT_THAT(maze_refusal(map), HasSubstr("--legend '1=rock'"));
  EXPECT_EQ(cells_read(map, {.legend = "2=rock,Tile Layer 1=open"}), ".#./...");
  EXPECT_THAT(maze_refusal(map, {.legend = "Tile Layer 1=open"}), HasSubstr("--legend empty=rock"));
  EXPECT_EQ(cells_read(map, {.legend = "Tile Layer 1=open,empty=rock"}), ".../..#");
}

TEST(TiledMap, SaysHowToSaveWhatItDoesNotRead) {
  EXPECT_THAT(maze_refusal("<?xml version=\"1.0\"?>\n<map width=\"3\">"), HasSubstr(".tmj"));
  EXPECT_THAT(maze_refusal(small_tiled_map("", R"("infinite": true)")), HasSubstr("untick"));
  EXPECT_THAT(maze_refusal(small_tiled_map("", R"("orientation": "hexagonal")")), HasSubstr("Orthogonal"));
  EXPECT_THAT(maze_refusal(small_tiled_map(named_tile_layer("walls", R"("AAAA", "compression": "zstd")"))),
              HasSubstr("Tile Layer Format"));
}

TEST(TiledMap, RefusesDataOfTheWrongLength) {
  EXPECT_THAT(maze_refusal(small_tiled_map(named_tile_layer("walls", "[1, 2]"))), HasSubstr("holds 2 tiles"));
  const std::string thousand_tiles = R"("eJztwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB", "compression": "zlib")";
  EXPECT_THAT(maze_refusal(small_tiled_map(named_tile_layer("walls", thousand_tiles))),
              HasSubstr("more tiles"));
}

using TiledFiles = ProgramTest;

TEST_F(TiledFiles, FindTheirTilesetsBesideTheMap) {
  write("a.tsx", "<tileset name=\"a\">\n <tile id=\"1\" type=\"wall\"/>\n</tileset>\n");
  write("b.tsj", R"({"type": "tileset", "tiles": [{"id": 0, "type": "start"}]})");
  write("level.tmj",
        small_tiled_map(
            named_tile_layer("ground", "[5, 2, 1, 1, 1, 1]"),
            R"("tilesets": [{"firstgid": 1, "source": "a.tsx"}, {"firstgid": 5, "source": "b.tsj"}])"));
  const Problem problem = read_document(path("level.tmj")).maze.problem;
  EXPECT_EQ(terrain_rows(problem), (GridRows{"S#.", "..."}));
}

}  // namespace
}  // namespace longmaze
