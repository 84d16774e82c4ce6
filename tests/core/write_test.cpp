#include "core/export/write.hpp"

#include <png.h>

#include "core/formats/escape.hpp"
#include "core/pictures/palette.hpp"
#include "core/pictures/png.hpp"
#include "core/pictures/svg.hpp"
#include "core/score/reference.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reading.hpp"

namespace longmaze {
namespace {

using testing::HasSubstr;
using testing::Not;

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

TEST(SvgPicture, ShowsEachDistanceWhereItFits) {
  const Maze maze = maze_from_rows({"S#.", "..."});
  for (const char* label : {">S<", ">1<", ">2<", ">3<", ">4<", ">SCORE 4<"})
    EXPECT_THAT(maze_svg(maze), HasSubstr(label));
  EXPECT_THAT(maze_svg(maze, {.cell_size = 10}), Not(HasSubstr(">2<")));
  EXPECT_THAT(maze_svg(maze), Not(HasSubstr(" id=")));
}

TEST(PngPicture, ShowsWallsHeatAndRoute) {
  const std::string bytes =
      maze_png(maze_from_rows({"SW.", "..."}), {.cell_size = 40, .numbers = false, .caption = false});
  png_image image{.version = PNG_IMAGE_VERSION};
  ASSERT_NE(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()), 0);
  std::vector<std::uint8_t> channels(PNG_IMAGE_SIZE(image));
  ASSERT_NE(png_image_finish_read(&image, nullptr, channels.data(), 0, nullptr), 0);
  const auto pixel = [&](int x, int y) -> Colour {
    constexpr int margin = 8;
    const std::uint8_t* at = &channels[3 * ((y + margin) * image.width + x + margin)];
    return at[0] << 16 | at[1] << 8 | at[2];
  };
  EXPECT_EQ(pixel(60, 20), palette::wall);
  EXPECT_EQ(pixel(60, 60), palette::route);
  EXPECT_EQ(pixel(60, 75), palette::heat(2, 4));
}

TEST(Palette, OrdersDistancesByLightnessAlone) {
  const auto lightness = [](Colour colour) {
    return 2126 * (colour >> 16) + 7152 * (colour >> 8 & 0xff) + 722 * (colour & 0xff);
  };
  for (int distance = 0; distance < 20; ++distance) {
    EXPECT_GT(lightness(palette::heat(distance, 20)), lightness(palette::heat(distance + 1, 20)));
  }
  for (const Colour dark : {palette::wall, palette::rock, palette::route, palette::ink}) {
    EXPECT_GT(lightness(palette::heat(20, 20)), 1.9 * lightness(dark));
  }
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
