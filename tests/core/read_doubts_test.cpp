// What a reader does not understand is asked about, and never taken for open ground.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/formats/boards/board.hpp"
#include "core/score/reference.hpp"
#include "tests/support/reading.hpp"

namespace longmaze {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(Doubts, ADrawingThatMayBeAnotherMazeIsAskedAbout) {
  for (const auto& [text, option] :
       {std::pair("S.2.2\n.22.2\n1..2G\n", "--legend"),
        {"1.111\nS.1.G\n1...1\n", "1=rock"},
        {"WWWWW\nWS GW\nW   W\nWWWWW\n", "W=rock"},
        {"#..\n...\n\n.#.\n...\n", "--lines"},
        {"S . #\n . . .\n. . G\n", "--grid hex"},
        {R"({"grid": ["...", "..."], "start_pos": [0, 2]})", "--start"},
        {R"({"maze": [[0, 0], [0, 0]], "obstacles": [[1, 1]]})", "'obstacles'"},
        {R"({"grid": ["S.", ".G"], "moves": 8})", "--moves"},
        {R"({"a": [[0, 1]], "b": [[1, 0]]})", "--part"},
        {"0 1\n0 2\n1 12\n2 12\n", "--grid graph"},
        {"version 1\n0\ta.map\t9\t9\t1\t2\t3\t4\t2.8\n", "--start 2,1 --goal 4,3"}})
    EXPECT_THAT(maze_refusal(text), HasSubstr(option)) << text;
  EXPECT_EQ(cells_read(R"({"grid": ["...", "..."], "start": [0, 2]})", {.rules = {{"start", "0,2"}}}),
            "..S/...");
  EXPECT_EQ(parse_document("WSW\nW.W\nWWW\n", {.rules = {{"entrance", "border"}}}).maze.layout.wall_count(),
            7);
  EXPECT_THAT(parse_document("1,0\n0,0\n").notes, testing::ElementsAre(HasSubstr("1 was read as rock")));
}

TEST(Doubts, ARoleIsOfferedOnlyOnEvidence) {
  EXPECT_THAT(maze_refusal("🟥⬜⬛\n⬜⬜🟩\n"), HasSubstr("🟥=goal,🟩=start"));
  EXPECT_THAT(maze_refusal("S.&\n#&G\n"), AllOf(HasSubstr("&=ROLE"), HasSubstr("\n  S.?\n  #?G")));
}

TEST(Doubts, ACharacterIsWhatPeopleSee) {
  EXPECT_EQ(cells_read("S,⬜️,⬛️\n⬜,⬛,G\n"), "S.#/.#G");
  EXPECT_EQ(cells_read("👩‍🚀.❤️\n🇫🇷e\u0301.\n",
                       {.legend = "👩‍🚀=start,❤=goal,🇫🇷=rock,e\u0301=wall"}),
            "S.G/#W.");
}

TEST(Doubts, PlainFormsNeedNoOption) {
  for (const char* text :
       {"String[] rows = {\n  \".#.\",\n  \"..#\",\n};", "var rows = new String[]{\".#.\", \"..#\"};",
        R"({"name": "a", "cells": [[0, 1, 0], [0, 0, 1]]})", "0 128 0\n0 0 128\n"})
    EXPECT_EQ(cells_read(text, {.legend = "128=rock"}), ".#./..#") << text;
}

TEST(Doubts, ZeroIsOpenBesideANamedRock) {
  EXPECT_EQ(cells_read("0 0 0 0\n0 255 9 0\n0 0 0 0\n", {.legend = "255=rock,9=goal"}), "..../.#G./....");
  EXPECT_EQ(cells_read("S0#\n00G\n"), "S.#/..G");
  EXPECT_THAT(maze_refusal("S0#\n.0G\n"), HasSubstr("'0'"));
}

TEST(Doubts, LabelsAreNoProfits) {
  Notes notes;
  for (const char* text : {"Year,north,south\n2001,1,2\n2002,3,4\n2003,5,6\n", "Lane,W1,W2\n70,1,2\n9,3,4\n"})
    EXPECT_THAT(message_of_refusal([&] { parse_profit_board(text, {}, notes); }), HasSubstr("--columns 2-3"))
        << text;
  EXPECT_EQ(parse_profit_board("west,middle,east\n7,1,2\n9,3,4\n", {}, notes).size.width, 3);
}

/// Three cells in a row on the ground, of which the middle one has tile 2.
std::string tiled_strip(std::string_view tile, std::string_view objects = "",
                        std::string_view data = "1,2,1") {
  return fmt::format(
      R"(<map width="3" height="1" tilewidth="10" tileheight="10"><tileset firstgid="1">{}</tileset>
      <layer name="Ground"><data encoding="csv">{}</data></layer><objectgroup name="Obstacles">{}</objectgroup></map>)",
      tile, data, objects);
}

std::string tile_with(std::string_view properties) {
  return fmt::format(R"(<tile id="1"><properties>{}</properties></tile>)", properties);
}

TEST(Doubts, TiledMapsAreUnderstoodOrAskedAbout) {
  const std::vector<std::array<std::string, 3>> cases = {
      {tiled_strip(tile_with(R"(<property name="my_collide" value="true"/>)")), "my_collide=rock", ".#."},
      {tiled_strip(tile_with(R"(<property name="kind" value="lava"/>)")), "kind:lava=floor", "._."},
      {tiled_strip(R"(<tile id="1" type="Bush"/>)"), "Bush=rock", ".#."},
      {tiled_strip("", R"(<object name="key" x="2" y="2"/><object name="rock" x="22" y="2"/>)"), "key=open",
       "..#"},
      {tiled_strip("", R"(<object x="22" y="2"/>)", "1,0,1"), "empty=rock", ".##"}};
  for (const auto& [map, legend, cells] : cases) {
    EXPECT_THAT(maze_refusal(map), HasSubstr("--legend '" + legend.substr(0, legend.find('=') + 1))) << map;
    EXPECT_EQ(cells_read(map, {.legend = legend}), cells) << map;
  }
  EXPECT_EQ(cells_read(tiled_strip(tile_with(R"(<property name="buildable" value="false"/>)"))), "._.");
  EXPECT_EQ(
      cells_read(tiled_strip(tile_with(
          R"(<property name="body" type="class"><properties><property name="solid" value="true"/></properties></property>)"))),
      ".#.");
  std::string lost = tiled_strip("");
  lost.insert(lost.find(" firstgid"), R"( source="gone.tsx")");
  EXPECT_THAT(maze_refusal(lost), HasSubstr("'gone.tsx' was not found"));
}

TEST(TiledShapes, ACapsuleHasRoundEnds) {
  EXPECT_EQ(
      cells_read(
          R"({"width": 5, "height": 4, "tilewidth": 1, "tileheight": 1, "layers": [{"type": "objectgroup",
      "name": "Walls", "objects": [{"width": 5, "height": 4, "capsule": true}]}]})"),
      ".###./#####/#####/.###.");
}

// Each way to stagger hexagons, with a start and a goal in cells that touch only if they are read rightly.
TEST(TiledShapes, HexagonsKeepTheirNeighbours) {
  for (const auto& [axis, index, marks] :
       {std::tuple("y", "odd", R"("x": 30, "y": 10}, {"name": "goal", "x": 20, "y": 25)"),
        {"y", "even", R"("x": 20, "y": 10}, {"name": "goal", "x": 30, "y": 25)"},
        {"x", "odd", R"("x": 10, "y": 30}, {"name": "goal", "x": 25, "y": 20)"},
        {"x", "even", R"("x": 10, "y": 20}, {"name": "goal", "x": 25, "y": 30)"}}) {
    const Maze maze =
        parse_document(fmt::format(R"({{"orientation": "hexagonal", "staggeraxis": "{}", "staggerindex": "{}",
        "hexsidelength": 10, "tilewidth": 20, "tileheight": 20, "width": 3, "height": 2, "layers": [{{"type": "objectgroup",
        "objects": [{{"name": "start", {}}}]}}, {{"type": "tilelayer", "name": "Walls", "data": [0, 0, 1, 0, 0, 0]}}]}})",
                                   axis, index, marks))
            .maze;
    EXPECT_EQ(judge(maze).score, 1) << axis << index;
    EXPECT_EQ(maze.problem.size.width, *axis == 'y' ? 3 : 2);
  }
}

TEST(LdtkLevel, TakesRolesFromValuesAndEntities) {
  const auto level = [](std::string_view name, std::string_view cells) {
    return fmt::format(R"({{"identifier": "{}", "layerInstances": [
        {{"__identifier": "Things", "__type": "Entities", "entityInstances": [
            {{"__identifier": "Spawn", "px": [4, 16], "__pivot": [0.5, 1], "width": 8, "height": 8}}]}},
        {{"__identifier": "Map", "__type": "IntGrid", "layerDefUid": 7, "__cWid": 3, "__cHei": 2, "__gridSize": 8,
          "intGridCsv": [{}]}}]}})",
                       name, cells);
  };
  const std::string project = fmt::format(R"({{"defs": {{"layers": [{{"uid": 7, "intGridValues": [
      {{"value": 1, "identifier": "walls"}}, {{"value": 2, "identifier": "water"}}]}}]}}, "levels": [{}, {}]}})",
                                          level("One", "0, 1, 0, 0, 0, 1"), level("Two", "2, 0, 0, 0, 0, 1"));
  EXPECT_THAT(maze_refusal(project), HasSubstr("--part: 1 'One', 2 'Two'"));
  EXPECT_EQ(cells_read(project, {.part = "One"}), ".#./S.#");
  EXPECT_THAT(maze_refusal(project, {.part = "2"}), HasSubstr("water=ROLE"));
  EXPECT_EQ(cells_read(project, {.legend = "water=rock", .part = "2"}), "#../S.#");
}

}  // namespace
}  // namespace longmaze
