#include "core/export/write.hpp"

#include "core/formats/escape.hpp"

#include "core/pictures/picture.hpp"
#include "core/score/reference.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reading.hpp"

namespace longmaze {
namespace {

using testing::HasSubstr;

using RoundTrip = ProgramTest;

TEST_F(RoundTrip, KeepsTheCellsAndTheScoreInEveryFormat) {
  Random random(4);
  for (int round = 0; round < 60; ++round) {
    const Problem problem = round % 2 == 0
                                ? random_box(random, random_size(random, 1, 12), random.below(2) * 20)
                                : random_route_map(random, random_size(random, 4, 12));
    const Maze maze{problem, random_layout(random, problem, 20)};
    for (const char* name : {"maze.txt", "maze.csv", "maze.json", "maze.tmj"}) {
      write_maze(maze, path(name));
      const Maze back = read_document(path(name)).maze;
      ASSERT_EQ(grid_rows(back.problem, back.layout), grid_rows(maze.problem, maze.layout)) << name;
      ASSERT_EQ(judge(back).score, judge(maze).score) << name;
    }
  }
}

TEST_F(RoundTrip, KeepsAWholePatheryMapInJsonAndOtherwiseSaysWhatIsLost) {
  Random random(5);
  for (int round = 0; round < 15; ++round) {
    const Problem problem = random_pathery_map(random, random_size(random, 6, 10));
    const Maze maze{problem, random_layout(random, problem, 10)};
    EXPECT_THAT(write_maze(maze, path("maze.json")).dropped, testing::IsEmpty());
    EXPECT_EQ(read_document(path("maze.json")).maze, maze);
    const std::string dropped = join(write_maze(maze, path("maze.txt")).dropped, ";");
    EXPECT_EQ(dropped.find("teleports") == std::string::npos, problem.tiles.teleports.empty());
    EXPECT_THAT(maze_svg(maze), testing::EndsWith("</svg>\n"));
  }
}

TEST_F(RoundTrip, PacksALargeTiledLayer) {
  Random random(6);
  const Problem box = random_box(random, {600, 500}, 10);
  const Maze maze{box, random_layout(random, box, 10)};
  write_maze(maze, path("large.tmj"));
  EXPECT_THAT(read("large.tmj").substr(0, 2000), HasSubstr("zlib"));
  const Maze back = read_document(path("large.tmj")).maze;
  EXPECT_EQ(grid_rows(back.problem, back.layout), grid_rows(maze.problem, maze.layout));
}

TEST_F(RoundTrip, KeepsHexCellsInATiledMap) {
  const Maze maze = maze_from_rows({"S.#.", ".W..", "...G"}, {{"grid", "hex"}});
  write_maze(maze, path("hex.tmj"));
  const Json map = parse_json(read("hex.tmj"));
  EXPECT_EQ(Json({map["orientation"], map["staggeraxis"], map["staggerindex"]}),
            Json({"hexagonal", "y", "odd"}));
  EXPECT_EQ(read_document(path("hex.tmj")).maze, maze);
}

TEST_F(RoundTrip, WritesAGraphWithItsRoute) {
  Maze maze = parse_document("a b\nb c\na d 2.5\nd <c&\"\n<c&\" c\n",
                             {.rules = {{"grid", "graph"}, {"start", "a"}, {"goal", "c"}}})
                  .maze;
  maze.layout.walls[make_board(maze.problem)->cell_named("b")] = 1;
  write_maze(maze, path("g.graphml"));
  EXPECT_EQ(read_document(path("g.graphml")).maze.problem.network, maze.problem.network);
  for (const char* text : {R"("score">4.5<)", R"("removed">true<)", R"("step">3<)", R"("route">1<)"})
    EXPECT_THAT(read("g.graphml"), HasSubstr(text));
  write_maze(maze, path("g.dot"));
  EXPECT_THAT(read("g.dot"), HasSubstr(R"("d" -- "<c&\"" [color=)"));
  EXPECT_THAT(read("g.dot"), HasSubstr(R"("a" -- "b" [style=dotted)"));
  EXPECT_THROW(write_maze(maze, path("g.png")), InputError);
  EXPECT_THROW(write_maze(maze_from_rows({"S.G"}), path("g.dot")), InputError);
}

TEST(Escape, KeepsMarkupText) {
  EXPECT_EQ(escape_markup("<a b=\"c\">&'é"), "&lt;a b=&quot;c&quot;&gt;&amp;&#39;é");
  EXPECT_EQ(escape_markup("\x01\xff"), "\ufffd\ufffd");
}

TEST(Escape, KeepsCsvFieldsText) {
  EXPECT_EQ(csv_field("plain"), "plain");
  EXPECT_EQ(csv_field("-1.5"), "-1.5");
  EXPECT_EQ(csv_field("=1+1"), "'=1+1");
  EXPECT_EQ(csv_field("@a,\"b\""), "\"'@a,\"\"b\"\"\"");
}

}  // namespace
}  // namespace longmaze
