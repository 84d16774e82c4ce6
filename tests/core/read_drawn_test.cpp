#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/formats/read.hpp"
#include "core/support/words.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/reading.hpp"

namespace longmaze {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(TextMaze, ReadsTheSameHoweverItWasSavedOrPasted) {
  for (const char* text : {"S..#\n.#..\n...G\n",
                           "S..#\r\n.#..\r\n...G",
                           "S..#\r.#..\r...G\r",
                           "\xef\xbb\xbfS..#\n.#..\n...G\n",
                           "\n\nS..#\n\n.#..\n\n...G\n \n",
                           "My best maze, so far\n\nS..#\n.#..\n...G\nScore 5\n",
                           "# Level 1\n=========\nS..#\n.#..\n...G\n",
                           "Look:\n```text\nS..#\n.#..\n...G\n```\n....\n",
                           "S . . #\n. # . .\n. . . G\n",
                           "S··█\n·█··\n···G\n",
                           "S░░█\n░█░░\n░░░G\n",
                           "S     ██\n  ██\n      G\n",
                           "S  #\n #\n   G\n",
                           "    s..# \n    .#.. \n    ...t \n",
                           "\tH..#\n\t.#..\n\t...C\n",
                           "4 3\nS..#\n.#..\n...G\n",
                           "  0123\n0 S..#\n1 .#..\n2 ...G\n",
                           "  1 2 3 4\n1 S . . # 1\n2 . # . . 2\n3 . . . G 3\n  1 2 3 4\n",
                           "1: S..#\n2: .#..\n3: ...G\n",
                           "3 S..#\n2 .#..\n1 ...G\n  a b c d\n",
                           "S001\n0100\n000G\n",
                           "S  #\r #\n   G\r\n",
                           "    0123\n 0  S  #\n 1   #\n 2     G\n",
                           "S 0.0 0.0 1.0\n0.0 1.0 0.0 0.0\n0.0 0.0 0.0 G\n",
                           "S 0 0 1\n0 1 0 0\n0 0 0 G\n"}) {
    EXPECT_EQ(cells_read(text), "S..#/.#../...G") << text;
  }
}

TEST(TextMaze, ReadsUtf16InEitherByteOrder) {
  std::string little;
  std::string big;
  for (const char16_t unit : std::u16string_view(u"\ufeffMaze ★★ \U0001f40d\r\nS.█\r\n..G\r\n")) {
    little += {static_cast<char>(unit & 0xff), static_cast<char>(unit >> 8)};
    big += {static_cast<char>(unit >> 8), static_cast<char>(unit & 0xff)};
  }
  for (const std::string& bytes : {little, big, little.substr(2), big.substr(2)})
    EXPECT_EQ(cells_read(bytes), "S.#/..G");
}

TEST(TextMaze, DropsNumbersAlongTheEdgesOfAnyBox) {
  Random random(41);
  for (int round = 0; round < 200; ++round) {
    const Problem box = random_box(random, random_size(random, 11, 25), 30);
    const GridRows rows = grid_rows(box, random_layout(random, box, 0));
    const int first = random.below(2);
    const int pitch = random.between(1, 3);
    std::string tens = "   ";
    std::string ruler = "   ";
    for (int number = first; number < first + box.size.width; ++number) {
      tens += fmt::format("{:>{}}", number < 10 ? "" : std::to_string(number / 10), pitch);
      ruler += fmt::format("{:>{}}", pitch == 3 ? number : number % 10, pitch);
    }
    std::string text = fmt::format("{}\n{}\n", pitch < 3 && random.percent(50) ? tens : "", ruler);
    const int style = random.below(3);
    for (int row = 0; row < box.size.height; ++row) {
      text += fmt::format(fmt::runtime(style == 0 ? "{:>2} " : style == 1 ? "{:<2} " : "{} "), first + row);
      for (const char symbol : rows[row]) text += fmt::format("{:>{}}", symbol, pitch);
      text += '\n';
    }
    ASSERT_EQ(cells_read(text), join(rows, "/")) << text;
  }
}

TEST(TextMaze, TakesSpacesForFloorUnlessTheGridHasDots) {
  EXPECT_EQ(cells_read("# # #\nS   G\n"), "#.#.#/S...G");
  EXPECT_EQ(cells_read("# # #\nS . G\n"), "###/S.G");
  EXPECT_EQ(cells_read("# # #\nS   G\n", {.cell_width = 2}), "###/S.G");
  EXPECT_EQ(cells_read("  ### \n  #S# \n\n  ### \n"), "###/#S#/###");
}

TEST(TextMaze, FollowsTheLegend) {
  EXPECT_EQ(cells_read("AoX\nxoB\n", {.legend = "X=rock,o=open,A=start,B=goal"}), "S.#/#.G");
  EXPECT_EQ(cells_read("S,T\n,,G\n", {.legend = ",=open,T=wall"}), "S.W/..G");
  EXPECT_THAT(maze_refusal("S.", {.legend = "X=stone"}), HasSubstr("unknown role 'stone'"));
}

TEST(DrawnMaze, NamesTheLineAndTheOptionWhereItWouldHaveToGuess) {
  const std::vector<std::array<const char*, 3>> cases = {
      {"S.x#\n.#..\n...G\n", "line 1, column 3", "--legend"},
      {"Sxo.\n....\n...G\n", "line 1, column 2", "--legend"},
      {"# x  #\nS   G\n", "line 1, column 3", "--legend"},
      {"XXXX\nS..G\nXXXX\n", "line 1", "--legend"},
      {"S..#\n.#.\n...G\n", "line 2", "--columns"},
      {"S..#\nsome words\n...G\n", "line 2", "--lines"},
      {"S #\n\n# G\n", "line 2", "--lines 1-3"},
      {"S # \n  G \n", "line 1", "--columns 1-4"},
      {"1234\nS..#\n...G\n", "line 1", "--lines"},
      {"1 S . #\n2 . . .\n3 . . G\n", "line 1", "--columns"},
      {"S.#\n..G\n#..\n\nS..\n#.G\n...\n", "line 5", "--lines"},
      {"S░\n G\n", "line 1", "--legend"},
      {"S,,1\n,1,G\n", "line 1", "--legend"},
      {"hedge,hedge\nS,G\n", "line 1, column 1", "--legend"},
      {"S,#,\n,G,\n", "line 1", "--columns"},
      {"S,0,1\n0,n/a,0\n1,0,G\n", "line 2, column 2", "--legend"},
      {"S,0,1\n0,0,G\nTotal,0,1\n", "line 3", "--lines"}};
  for (const auto& [text, place, option] : cases) {
    EXPECT_THAT(maze_refusal(text), AllOf(HasSubstr(place), HasSubstr(option))) << text;
  }
}

TEST(DrawnMaze, IsSettledByLinesAndColumns) {
  EXPECT_EQ(cells_read("S #\n\n# G\n", {.lines = TextRange{1, 3}}), "S.#/.../#.G");
  EXPECT_EQ(cells_read("S # \n  G \n", {.columns = TextRange{1, 4}}), "S.#./..G.");
  EXPECT_EQ(cells_read("1234\nS..#\n...G\n", {.lines = TextRange{1, 3}}), "1234/S..#/...G");
  EXPECT_EQ(cells_read("1234\nS..#\n...G\n", {.lines = TextRange{2, 3}}), "S..#/...G");
  EXPECT_EQ(cells_read("1 S . #\n2 . . .\n3 . . G\n", {.columns = TextRange{3, 7}}), "S.#/.../..G");
  EXPECT_EQ(cells_read("S,,1\n,1,G\n", {.legend = "1=rock"}), "S.#/.#G");
}

TEST(SheetMaze, ReadsTheSameFromAnySpreadsheet) {
  for (const char* text :
       {"S,.,.,#\n.,#,.,.\n.,.,.,G\n", "S;;;#\r\n;#;;\r\n;;;G\r\n", "S\t\t\t#\n\t#\t\t\n\t\t\tG\n",
        "S,,,#\n,#\n,,,G\n", "S, 0, 0, 1\n0, 1, 0, 0\n\n0, 0, 0, G\n",
        "\"S\",\"0\",\"0\",\"1\"\n\"0\",\"1\",\"0\",\"0\"\n\"0\",\"0\",\"0\",\"G\"\n",
        "sep=;\nS;0,0;0;1,0;\n0;1E+00;0;0;\n0;0;0;G;\n;;;;\n",
        "Level one,,,\n,,,\nS,0,0,1\n0,1,0,0\n0,0,0,G\n", ",0,1,2,3\n0,S,0,0,1\n1,0,1,0,0\n2,0,0,0,G\n",
        ",A,B,C,D\n1,S,,,#\n2,,#,,\n3,,,,G\n", "0,1,2,3\nS,0,0,1\n0,1,0,0\n0,0,0,G\n"}) {
    EXPECT_EQ(cells_read(text), "S..#/.#../...G") << text;
  }
  EXPECT_EQ(cells_read("S,,1\n,1,\n,,\n1,,\n"), "S.#/.#./.../#..");
}

TEST(MovingAiMap, HasLettersOfItsOwn) {
  const std::string map = "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS@\r\nOTW.\r\n";
  EXPECT_EQ(cells_read(map), "...#/###.");
  EXPECT_EQ(cells_read(map, {.legend = "W=open"}), "...#/##..");
  EXPECT_THAT(parse_document(map).notes, testing::ElementsAre(HasSubstr("water")));
}

TEST(MovingAiMap, MustFitItsHeader) {
  EXPECT_THAT(maze_refusal("type octile\nheight 2\nwidth 2\nmap\n..\n"), HasSubstr("1 of its 2 rows"));
  EXPECT_THAT(maze_refusal("type octile\nheight 2\nwidth 2\nmap\n..\n...\n"), HasSubstr("line 6"));
  EXPECT_THAT(maze_refusal("type octile\nheight 99999\nwidth 2\nmap\n"), HasSubstr("4096"));
  EXPECT_THAT(maze_refusal("type hex\nheight 1\nwidth 1\nmap\n.\n"), HasSubstr("octile"));
}

TEST(Document, IsToldByItsContent) {
  const Document code = parse_document("Today's map\n```\n5.3.2.Tiny...:,s1.\n13,f1.\n```\n");
  EXPECT_EQ(code.maze.problem.goals(), Cells{14});
  EXPECT_TRUE(code.holds_rules);
  EXPECT_EQ(cells_read("\xef\xbb\xbf{\"grid\": [\"S.\", \"#G\"]}"), "S./#G");
  EXPECT_THAT(maze_refusal(" \n"), HasSubstr("empty"));
  EXPECT_THAT(maze_refusal("PK\3\4"), HasSubstr("CSV"));
  EXPECT_THAT(maze_refusal("{\"strategy\": \"anneal\"}"), HasSubstr("no maze"));
}

}  // namespace
}  // namespace longmaze
