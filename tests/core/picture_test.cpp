#include "core/pictures/picture.hpp"

#include <gmock/gmock.h>
#include <png.h>

#include "core/pictures/palette.hpp"
#include "core/pictures/scene.hpp"
#include "core/pictures/shown_values.hpp"
#include "tests/support/reading.hpp"

namespace longmaze {
namespace {

using testing::HasSubstr;
using testing::Not;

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

TEST(PngPicture, ShowsKeptTowersAndCosts) {
  const BoardPixels plain(maze_from_rows({"S....G", "......", "W....."}));
  const BoardPixels ruled(maze_from_rows({"S....G", "......", "W.~..."}, {{"keep", ""}, {"cost", "~=1"}}));
  EXPECT_EQ(ruled(10, 90), palette::kept);
  EXPECT_NE(ruled(100, 99), plain(100, 99));
}

Maze armed_maze() {
  return maze_from_rows({"S......G", ".g..s..W"}, {{"tower", "1x1"},
                                                   {"tower", "1x1,price=5,range=1.2,damage=4,mark=g"},
                                                   {"tower", "1x1,price=2,range=1,slow=2,mark=s"},
                                                   {"gold", "10"},
                                                   {"fire", "0,4,0"}});
}

TEST(PngPicture, TellsEntriesApartAndShadesTheRouteByDamage) {
  const BoardPixels pixel(armed_maze());
  EXPECT_EQ(pixel(44, 76), palette::entries[0][0]);
  EXPECT_EQ(pixel(164, 76), palette::entries[1][0]);
  EXPECT_EQ(pixel(284, 76), palette::wall);
  EXPECT_EQ(pixel(60, 4), palette::damage.back());
  EXPECT_EQ(pixel(164, 4), palette::shade(palette::damage, 0.5));
  EXPECT_EQ(pixel(260, 4), palette::damage.front());
  EXPECT_NE(pixel(107, 60), pixel(100, 60)) << "the gun's range ends there";
}

TEST(SvgPicture, SaysWhatEachGunContributesAndWhatGoldIsLeft) {
  const std::string svg = maze_svg(armed_maze());
  for (const char* text : {">Score 6<", "2 gold left", "gun at row 1, column 1: 4<",
                           "fixed gun at row 0, column 4: 2<", "slowing tower at row 1, column 4: +1<"})
    EXPECT_THAT(svg, HasSubstr(text));
}

TEST(PngPicture, ShiftsOddHexRows) {
  const BoardPixels pixel(maze_from_rows({"S..", "W..", "..G"}, {{"grid", "hex"}}));
  EXPECT_EQ(pixel(10, 58), palette::paper);
  EXPECT_EQ(pixel(55, 58), palette::wall);
}

TEST(PngPicture, DrawsThinWallsThin) {
  const BoardPixels pixel(maze_from_rows({"+#+#+", "#SW_#", "+.+.+", "#__.#", "+#+#+"}));
  EXPECT_EQ(pixel(44, 24), palette::wall);
  EXPECT_NE(pixel(52, 12), palette::wall);
}

TEST(PngPicture, LeadsTheRouteOverAJoinedEdge) {
  const BoardPixels pixel(maze_from_rows({".S...G"}, {{"wrap", "x"}}));
  EXPECT_EQ(pixel(4, 20), palette::route);
  EXPECT_NE(pixel(140, 20), palette::route);
}

TEST(PdfPicture, HasASheetForEachRound) {
  const Maze maze = maze_from_rows({"SW....", ".W.W..", "...W.G"});
  const std::string pdf = maze_pdf(maze, {.rounds = build_order(maze, {})});
  EXPECT_THAT(pdf, HasSubstr("/Count 4"));
  EXPECT_THAT(maze_pdf(maze), HasSubstr("/Count 1"));
}

TEST(ShownValues, IgnoreTheLimitsOfBuildingButKeepTheGuns) {
  const GridRows rows = {"S..G", "WW..", "WW.."};
  EXPECT_EQ(shown_values(maze_from_rows(rows, {{"tower", "2x2"}, {"walls", "1"}})),
            cell_values(maze_from_rows(rows)));
  const Rules guns = {{"tower", "1x1,range=1,damage=3,mark=g"}, {"gold", "1"}};
  EXPECT_EQ(shown_values(maze_from_rows({"S..G", "..g.", "...."}, guns))[2], 2 * 3 - 3);
}

TEST(WholeSolution, HoldsKeptTowersToo) {
  Maze maze = parse_document("5.3.2.Tiny...:,s1.3,f1.").maze;
  maze.layout.walls[1] = 1;
  apply_rules(maze, {{"keep", ""}});
  maze.layout.walls[6] = 1;
  EXPECT_EQ(whole_solution(maze), ".0,1.1,1.:");
}

}  // namespace
}  // namespace longmaze
