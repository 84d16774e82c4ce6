#include "core/export/write.hpp"

#include <png.h>

#include "core/formats/escape.hpp"
#include "core/pictures/palette.hpp"
#include "core/pictures/picture.hpp"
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
  const Maze maze = maze_from_rows({"S#..", "...."});
  for (const char* label : {">S<", ">1<", ">2<", ">3<", ">4<", ">F<", ">Score 5<"})
    EXPECT_THAT(maze_svg(maze), HasSubstr(label));
  EXPECT_THAT(maze_svg(maze, {.cell_size = 10}), Not(HasSubstr(">3<")));
  EXPECT_THAT(maze_svg(maze), Not(HasSubstr(" id=")));
}

TEST(SvgPicture, GivesEachLegItsColourAndCountsThePasses) {
  const std::string svg = maze_svg(maze_from_rows({"S2..1", "####G"}));
  for (const char* text : {">start to waypoint 1: 4<", ">waypoint 1 to waypoint 2: 3<",
                           ">waypoint 2 to goal: 4<", ">Score 11<", ">3<", ">passed 1 to 3 times<"})
    EXPECT_THAT(svg, HasSubstr(text));
  for (const palette::LegStyle& leg : std::span(palette::legs).first(3))
    EXPECT_THAT(svg, HasSubstr(fmt::format(R"(stroke="#{:06x}")", leg.colour)));
}

/// A board's PNG at 40 pixels a cell, read back by libpng. Places are in pixels from the board's corner.
class BoardPixels {
 public:
  explicit BoardPixels(const Maze& maze, bool numbers = false) {
    const std::string bytes = maze_png(maze, {.cell_size = 40, .numbers = numbers, .caption = false});
    EXPECT_NE(png_image_begin_read_from_memory(&image_, bytes.data(), bytes.size()), 0);
    channels_.resize(PNG_IMAGE_SIZE(image_));
    EXPECT_NE(png_image_finish_read(&image_, nullptr, channels_.data(), 0, nullptr), 0);
  }

  Colour operator()(int x, int y) const {
    constexpr int margin = 8;
    const std::uint8_t* at = &channels_.at(std::size_t{3} * ((y + margin) * image_.width + x + margin));
    return at[0] << 16 | at[1] << 8 | at[2];
  }

 private:
  png_image image_{.version = PNG_IMAGE_VERSION};
  std::vector<std::uint8_t> channels_;
};

TEST(PngPicture, ShowsWallsHeatAndRoute) {
  const BoardPixels pixel(maze_from_rows({"SW.", "..."}));
  EXPECT_EQ(pixel(60, 20), palette::wall);
  EXPECT_EQ(pixel(60, 60), palette::route);
  EXPECT_EQ(pixel(60, 75), palette::shade(palette::heat, 0.5));
}

TEST(PngPicture, KeepsTheRouteWholeUnderItsNumbers) {
  const BoardPixels pixel(maze_from_rows({"S....G"}), true);
  for (int x = 50; x < 190; ++x) EXPECT_GT(pixel(x, 30) & 0xff, pixel(x, 36) & 0xff) << x;
}

TEST(PngPicture, OutlinesEachTower) {
  const BoardPixels pixel(maze_from_rows({"WWWW", "WWWW", "S..G"}, {{"tower", "2x2"}}));
  const auto is_light = [&](int x) { return (pixel(x, 20) & 0xff) > 0x90; };
  EXPECT_FALSE(is_light(40));
  EXPECT_TRUE(is_light(80));
  EXPECT_FALSE(is_light(120));
}

TEST(PngPicture, ShowsKeptTowersCostsAndRanges) {
  const GridRows rows = {"S....G", "......", "W.~..."};
  const BoardPixels plain(maze_from_rows({"S....G", "......", "W....."}));
  const BoardPixels ruled(maze_from_rows(rows, {{"keep", ""}, {"cost", "~=1"}, {"fire", "2,5,1"}}));
  EXPECT_EQ(ruled(10, 90), palette::kept);
  EXPECT_NE(ruled(100, 99), plain(100, 99));
  EXPECT_NE(ruled(180, 100), plain(180, 100));
  EXPECT_EQ(ruled(180, 60), plain(180, 60));
}

TEST(Palette, OrdersDistancesByLightnessAlone) {
  const auto lightness = [](Colour colour) {
    return 2126 * (colour >> 16) + 7152 * (colour >> 8 & 0xff) + 722 * (colour & 0xff);
  };
  for (int distance = 0; distance < 20; ++distance) {
    EXPECT_GT(lightness(palette::shade(palette::heat, distance / 20.0)),
              lightness(palette::shade(palette::heat, (distance + 1) / 20.0)));
  }
  for (const Colour dark : {palette::wall, palette::rock, palette::route, palette::ink}) {
    EXPECT_GT(lightness(palette::heat.back()), 1.8 * lightness(dark));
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
