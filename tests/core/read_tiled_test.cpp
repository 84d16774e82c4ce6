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

// The packed forms of the first list were made with Python's struct, zlib, gzip and base64, and with zstd.
TEST(TiledMap, ReadsEveryEncodingAndIgnoresFlips) {
  for (
      const char* data :
      {"[0, 7, 0, 2147483655, 0, 268435463]", R"("AAAAAAcAAAAAAAAABwAAgAAAAAAHAAAQ", "encoding": "base64")",
       R"("eJxjYGBgYGeAACDdAKUFAAWkAKY=", "encoding": "base64", "compression": "zlib")",
       R"("H4sIAAAAAAACA2NgYGBgZ4AAIN0ApQUArq0o0BgAAAA=", "encoding": "base64", "compression": "gzip")",
       R"("KLUv/QRYwQAAAAAAAAcAAAAAAAAABwAAgAAAAAAHAAAQPKy9Dw==", "encoding": "base64", "compression": "zstd")"}) {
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
  EXPECT_THAT(maze_refusal(map), HasSubstr("--legend '1=ROLE,2=ROLE'"));
  EXPECT_EQ(cells_read(map, {.legend = "2=rock,Tile Layer 1=open,empty=open"}), ".#./...");
  EXPECT_THAT(maze_refusal(map, {.legend = "Tile Layer 1=open"}),
              HasSubstr("--legend 'Tile Layer 1=open,empty=ROLE'"));
  EXPECT_EQ(cells_read(map, {.legend = "Tile Layer 1=open,empty=rock"}), ".../..#");
}

std::string object_layer(std::string_view objects, std::string_view more = R"("name": "Things")") {
  return fmt::format(R"({{"type": "objectgroup", {}, "objects": [{}]}})", more, objects);
}

TEST(TiledMap, TakesTheMostSpecificRole) {
  const std::string tilesets =
      R"("tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "type": "floor"}, {"id": 1, "type": "spawn"}]}])";
  EXPECT_EQ(cells_read(small_tiled_map(named_tile_layer("Walls", "[9, 1, 9, 0, 0, 0]"), tilesets),
                       {.legend = "empty=open"}),
            "#.#/...");
  EXPECT_EQ(cells_read(small_tiled_map(named_tile_layer("No build", "[1, 1, 0, 0, 0, 0]"), tilesets)),
            "__./...");
  EXPECT_EQ(cells_read(small_tiled_map(
                           object_layer(R"({"gid": 2, "y": 16}, {"gid": 2, "class": "goal", "x": 32, "y": 32},
      {"gid": 2, "class": "coin", "x": 16, "y": 16})"),
                           tilesets),
                       {.legend = "coin=open"}),
            "S../..G");
}

TEST(TiledMap, KeepsTheCharactersThatRulesName) {
  const std::string tilesets =
      R"("tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "type": "rock"}, {"id": 1, "type": "Swamp"},
      {"id": 2, "type": "A"}, {"id": 3, "type": "1"}]}])";
  EXPECT_EQ(cells_read(small_tiled_map(named_tile_layer("Level", "[3, 1, 4, 2, 2, 2]"), tilesets),
                       {.legend = "Swamp=~", .rules = {{"lane", "A1"}, {"cost", "~=2"}}}),
            "A#1/~~~");
}

TEST(TiledMap, HonoursCollisions) {
  for (const char* tile :
       {R"("tiles": [{"id": 1, "properties": [{"name": "collides", "type": "bool", "value": true}]}])",
        R"("tiles": [{"id": 1, "type": "ground", "properties": [{"name": "Walkable", "value": "false"}]}])",
        R"("tiles": [{"id": 1, "objectgroup": {"objects": [{"x": 2, "y": 2, "width": 12, "height": 12}]}}])",
        R"("tileproperties": {"0": {"collides": false}, "1": {"collides": true}})"}) {
    const std::string tilesets = fmt::format(R"("tilesets": [{{"firstgid": 1, {}}}])", tile);
    for (const char* layer : {"Ground", "World"})
      EXPECT_EQ(cells_read(small_tiled_map(named_tile_layer(layer, "[1, 2, 1, 1, 1, 2]"), tilesets)),
                ".#./..#")
          << tile;
  }
  const std::string tree = R"("tilesets": [{"firstgid": 1, "tilewidth": 32, "tileheight": 32, "tiles": [
      {"id": 0, "objectgroup": {"objects": [{"y": 16, "width": 16, "height": 16}]}}]}])";
  EXPECT_EQ(cells_read(small_tiled_map(object_layer(R"({"gid": 1, "y": 32})"), tree)), ".../#..");
  EXPECT_EQ(cells_read(small_tiled_map(object_layer(R"({"gid": 2147483649, "y": 32})"), tree)), ".../.#.");
}

TEST(TiledMap, AlignsTileObjectsAsTheirTilesetSays) {
  for (const auto& [alignment, place] : {std::pair("unspecified", R"("x": 16, "y": 32)"),
                                         {"topleft", R"("x": 16, "y": 16)"},
                                         {"center", R"("x": 24, "y": 24)"},
                                         {"bottomright", R"("x": 32, "y": 32)"},
                                         {"top", R"("x": 24, "y": 16)"},
                                         {"bottomleft", R"("x": 16, "y": 16, "rotation": 90)"}}) {
    const std::string tilesets =
        fmt::format(R"("tilesets": [{{"firstgid": 1, "objectalignment": "{}"}}])", alignment);
    EXPECT_EQ(cells_read(small_tiled_map(
                  object_layer(fmt::format(R"({{"gid": 1, "class": "rock", {}}})", place)), tilesets)),
              ".../.#.")
        << alignment;
  }
}

TEST(TiledMap, MarksTheCellsThatAShapeCovers) {
  for (const auto& [shape, cells] :
       {std::pair(R"({"polygon": [{"x": 0, "y": 0}, {"x": 48, "y": 0}, {"x": 0, "y": 30}]})", "##./#.."),
        {R"({"x": 48, "width": 32, "height": 16, "rotation": 90})", "..#/..#"},
        {R"({"x": 17, "width": 2, "height": 32})", ".#./.#."},
        {R"({"x": -24, "y": -32, "width": 64, "height": 64, "ellipse": true})", "##./##."},
        {R"({"x": -16, "width": 16, "height": 32})", ".../..."}}) {
    EXPECT_EQ(cells_read(small_tiled_map(object_layer(shape, R"("name": "Walls")"))), cells) << shape;
  }
  EXPECT_EQ(
      cells_read(small_tiled_map(object_layer(R"({"class": "rock"})", R"("name": "Old", "visible": false)"))),
      ".../...");
}

TEST(TiledMap, ProjectsIsometricObjects) {
  const auto cells = [](const std::string& layer) {
    return cells_read(fmt::format(
        R"({{"orientation": "isometric", "width": 3, "height": 2, "tilewidth": 64, "tileheight": 32,
        "layers": [{}]}})",
        layer));
  };
  EXPECT_EQ(cells(object_layer(R"({"class": "rock", "x": 40, "y": 8})")), ".#./...");
  EXPECT_EQ(cells(object_layer(R"({"class": "rock", "x": 40, "y": 8})", R"("offsetx": 0, "offsety": 32)")),
            ".../..#");
  EXPECT_EQ(
      cells(object_layer(R"({"class": "rock", "gid": 1, "x": 64, "y": 64, "width": 64, "height": 96})")),
      ".../.#.");
}

TEST(TiledMap, CutsAnInfiniteMapToItsTiles) {
  const std::string layers = R"({"type": "tilelayer", "name": "Walls", "chunks": [
      {"x": -2, "y": -2, "width": 2, "height": 2, "data": [0, 0, 0, 1]},
      {"x": 0, "y": 0, "width": 2, "height": 2, "data": [0, 1, 0, 0]}]}, )" +
                             object_layer(R"({"name": "start", "x": -8, "y": 8})");
  EXPECT_EQ(cells_read(small_tiled_map(layers, R"("infinite": true)")), "#../S.#");
}

TEST(TiledMap, ReadsXml) {
  for (const auto& [infinite, data] :
       {std::pair(0, "<data encoding='csv'>\n1,2,1,\n2147483650,1,1\n</data>"),
        {0, R"(<data><tile/><tile gid="2"/><tile/><tile gid="2"/><tile/><tile/></data>)"},
        {0, "<data encoding='base64'>\n\tAAAAAAIAAAAAAAAAAgAAAAAAAAAAAAAA\n</data>"},
        {1, "<data encoding='csv'><chunk x='0' y='0' width='4' height='2'>1,2,1,0,2,1,1,0</chunk></data>"}}) {
    EXPECT_EQ(cells_read(fmt::format(R"(<?xml version="1.0"?>
        <map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8" infinite="{}">
         <tileset firstgid="1"><!-- <tile id="0" type="rock"/> -->
          <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
         </tileset>
         <group name="All"><layer name="Tile Layer 1">{}</layer></group>
         <objectgroup name="Marks">
          <object name="Start" x="4" y="4"><point/></object>
          <object class="exit" x="16" y="8"><polygon points="0,0 8,0 8,8 0,8"/></object>
         </objectgroup>
        </map>)",
                                     infinite, data)),
              "S#./#.G")
        << data;
  }
}

TEST(TiledMap, SaysWhatItCannotRead) {
  EXPECT_THAT(maze_refusal("<?xml version=\"1.0\"?>\n<map width=\"3\">"), HasSubstr("line 2: not valid XML"));
  EXPECT_THAT(maze_refusal(small_tiled_map("", R"("orientation": "staggered")")), HasSubstr("Orthogonal"));
  EXPECT_THAT(maze_refusal(small_tiled_map(object_layer(R"({"template": "gone.tx"})"))),
              HasSubstr("'gone.tx': not found"));
  std::string nested = "<map>";
  for (int depth = 0; depth < 200; ++depth) nested.insert(5, "<group>").append("</group>");
  EXPECT_THAT(maze_refusal(nested + "</map>"), HasSubstr("nested"));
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

TEST_F(TiledFiles, FillObjectsInFromTheirTemplates) {
  write("marks.tsx", R"(<tileset tilewidth="16" tileheight="16"><tile id="2" class="spawn"/></tileset>)");
  write("mark.tx", R"(<template><tileset firstgid="4" source="marks.tsx"/><object gid="6"/></template>)");
  write("post.tj", R"({"type": "template", "object": {"type": "rock", "width": 16, "height": 32}})");
  write("level.tmj",
        small_tiled_map(object_layer(R"({"template": "mark.tx", "y": 16}, {"template": "post.tj", "x": 16},
      {"template": "post.tj", "class": "goal", "x": 32, "height": 16})")));
  EXPECT_EQ(terrain_rows(read_document(path("level.tmj")).maze.problem), (GridRows{"S#G", ".#."}));
}

}  // namespace
}  // namespace longmaze
