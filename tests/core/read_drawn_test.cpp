#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/formats/read.hpp"
#include "core/score/reference.hpp"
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
                           "S..#\n.#..\n...E\n",
                           "S . .  #\n. #  . .\n. . . G\n",
                           "\"S..#\"\n\".#..\"\n\"...G\"\n",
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
  for (const std::string& bytes : {little, big}) EXPECT_EQ(cells_read(bytes), "S.#/..G");
  EXPECT_THAT(maze_refusal(little.substr(2)), HasSubstr("UTF-8"));
  EXPECT_THAT(maze_refusal("S.\xdb\n..G\n"), HasSubstr("UTF-8"));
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
      {"9\n#S###\n#   #\n###G#\n", "line 1", "--lines"},
      {"#S###\n#   #\n###G#\n4\n", "line 4", "--lines"},
      {"2 3\n0 0\n1 2\n0 1 0\n0 0 0\n", "line 1: '2 3'", "--lines"},
      {"#S  \n\n#  G\n", "line 2", "--lines 1-3"},
      {",#,#,#\n,,S,#\n,#,#,#\n,,G,#\n,#,#,#\n", "line 1", "--columns 1-4"},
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

TEST(SheetMaze, KeepsItsOpenRowsAndColumns) {
  EXPECT_EQ(cells_read("#,#,S,#\n,,,\n#,G,#,#\n"), "##S#/..../#G##");
  EXPECT_EQ(cells_read("##S#\n    \n#G##\n"), "##S#/..../#G##");
  EXPECT_EQ(cells_read(",#,S\n,,\n,#,#\n,,\n,#,G\n"), ".#S/.../.##/.../.#G");
  EXPECT_EQ(cells_read(",,,\n,S,#,G\n"), "..../.S#G");
  EXPECT_EQ(cells_read(",,,,\n,#,#,#,#\n,#,S,G,#\n,#,#,#,#\n"), "####/#SG#/####");
}

// Whatever is read without a question or a note must be the maze that was written.
TEST(SheetMaze, IsNeverMisreadInSilence) {
  Random random(42);
  int exact = 0;
  for (int round = 0; round < 2000; ++round) {
    const Size size = random_size(random, 2, 5);
    std::string cells;
    for (int row = 0; row < size.height; ++row) {
      const int rocks = 50 * random.below(3);
      for (int column = 0; column < size.width; ++column) cells += random.percent(rocks) ? '#' : '.';
    }
    cells[random.below(size.cells() / 2)] = 'S';
    cells[size.cells() - 1 - random.below(size.cells() / 2)] = 'G';
    GridRows rows;
    std::string text;
    for (Cell cell = 0; cell < size.cells(); ++cell) {
      if (size.column(cell) == 0) rows.push_back(cells.substr(cell, size.width));
      if (cells[cell] != '.') text += cells[cell];
      text += size.column(cell) + 1 == size.width ? '\n' : ',';
    }
    if (maze_refusal(text) != "accepted") continue;
    const Document read = parse_document(text);
    const Maze written = maze_from_rows(rows);
    exact += cells_read(text) == join(rows, "/") ? 1 : 0;
    if (!read.notes.empty()) continue;
    ASSERT_EQ(judge(read.maze.problem, read.maze.layout).score, judge(written.problem, written.layout).score)
        << text;
  }
  EXPECT_GT(exact, 1000);
}

TEST(SheetMaze, ReadsQuotedFieldsAsRfc4180HasThem) {
  EXPECT_EQ(cells_read("\"The \"\"big\"\" one,\r\n\r\nday two\",,\r\nS,.,#\r\n.,.,G\r\n"), "S.#/..G");
  EXPECT_EQ(cells_read("S,\"\"\"\",.\n.,.,G\n", {.legend = "\"=rock"}), "S#./..G");
  EXPECT_THAT(maze_refusal("S,.,.\n.,\"#,.\n.,.,G\n"), HasSubstr("line 2: a quote is not closed"));
}

TEST(DrawnMaze, SkipsALineThatGivesItsSize) {
  for (const std::string size : {"3", "5 3", "3 5", "5x3", "3 x 5", "3,5", "3\n5", "Level two\n5 3\n"}) {
    for (const char* grid : {"#S###\n#   #\n###G#\n", "#S###\n#...#\n###G#\n", "1S111\n10001\n111G1\n",
                             "1 S 1 1 1\n1 0 0 0 1\n1 1 1 G 1\n", "#,S,#,#,#\n#,,,,#\n#,#,#,G,#\n"}) {
      EXPECT_EQ(cells_read(size + '\n' + grid), "#S###/#...#/###G#") << size << '\n' << grid;
    }
  }
  EXPECT_EQ(cells_read("10\n00\n01\n"), "#./../.#");
}

TEST(ArrayMaze, ReadsAsLanguagesPrintIt) {
  for (const char* text :
       {"[[0,1,0],[0,0,1]]", "[\n [\n  0,\n  1,\n  0\n ],\n [0, 0, 1],\n]\n", "[[0 1 0]\n [0 0 1]]\n",
        "[[0. 1.\n  0.]\n [0. 0. 1.]]", "array([[0, 1, 0],\n       [0, 0, 1]], dtype=int8)",
        "import numpy as np\nmaze = np.array([  # walls\n    [0, 1, 0],  # top\n    [0, 0, 1]\n])\n",
        "[[False  True False]\n [False False  True]]", "[0, 1, 0]\n[0, 0, 1]\n", "[(0, 1, 0), (0, 0, 1)]",
        "maze = ((0, 1, 0), (0, 0, 1))", "int maze[2][3] = {{0, 1, 0}, {0, 0, 1}};", "{{0, 1, 0}, {0, 0, 1}}",
        "[[' ', '#', ' '], [' ', ' ', '#']]", "[\".#.\", \"..#\"]", R"({"grid": [[0, 1, 0], [0, 0, 1]]})",
        R"({"rows": 2, "maze": ["010", "001"]})"}) {
    EXPECT_EQ(cells_read(text), ".#./..#") << text;
  }
  EXPECT_THAT(maze_refusal("[[0 1 ... 0]\n [0 0 ... 1]]"), HasSubstr("set_printoptions"));
  EXPECT_THAT(maze_refusal("[[0, 1],\n [0]]"), HasSubstr("line 2: row 1 has 1 value"));
  EXPECT_THAT(maze_refusal("[[0, 1], [0, 0"), HasSubstr("cut short"));
  EXPECT_THAT(maze_refusal("a = [[0, 1]]\nb = [[1, 0]]\n"), HasSubstr("line 2: a second array"));
}

TEST(DrawnMaze, OffersOneLegendForAllThatIsUnclear) {
  const std::vector<std::array<const char*, 2>> cases = {
      {"S.X\nX.F\nX..\n", "S.#/#.G/#.."},
      {"XXXXX\nXAooX\nXXXoX\nXBooX\nXXXXX\n", "#####/#S..#/###.#/#G..#/#####"},
      {"00000\n0S  0\n000 0\n0G  0\n00000\n", "#####/#S..#/###.#/#G..#/#####"},
      {"1,1,1,1\n1,2,0,1\n1,0,3,1\n1,1,1,1\n", "####/#S.#/#.G#/####"},
      {"S.T.\n.TT.\n...G\n", "S.#./.##./...G"},
      {"SFFF\nFHFH\nHFFG\n", "S.../.#.#/#..G"},
      {"E.#\n..X\n", "S.#/..G"},
      {"S.g#\ng..G\n", "S..#/...G"},
      {"start,path,wall\nwall,path,exit\n", "S.#/#.G"},
      {"+---+\n|S G|\n+---+\n", "#####/#S.G#/#####"}};
  for (const auto& [text, cells] : cases) {
    const std::string message = maze_refusal(text);
    const std::vector<std::string_view> parts =
        split(std::string_view(message).substr(message.find("--legend") + 1), '\'');
    ASSERT_GT(parts.size(), 2) << text << message;
    EXPECT_EQ(cells_read(text, {.legend = std::string(parts[1])}), cells) << text << message;
  }
  EXPECT_THAT(maze_refusal("S.'\nX.G\n", {.legend = "X=wall"}), HasSubstr(R"(--legend 'X=wall,'\''=ROLE')"));
}

TEST(DrawnMaze, InfersOneDigitOfAMatrixOnlyFromTheUsualOther) {
  EXPECT_EQ(cells_read("S01\n10G\n", {.legend = "0=open"}), "S.#/#.G");
  EXPECT_EQ(cells_read("S01\nX0G\n", {.legend = "X=waypoint1"}), "S.#/1.G");
  EXPECT_THAT(maze_refusal("S01\n10G\n", {.legend = "0=rock"}), HasSubstr("--legend '0=rock,1=open'"));
  EXPECT_EQ(cells_read("  0123\n0 S101\n1 0100\n2 011G\n", {.legend = "0=rock,1=open"}), "S.#./#.##/#..G");
}

TEST(DrawnMaze, KeepsTheCharactersThatRulesName) {
  const ReadOptions options = {.rules = {{"lane", "AC"}, {"cost", "?=2"}, {"cost", "0=3"}, {"cost", "a=4"}}};
  for (const char* text : {"A?0\na#C\n", "A,?,0\na,#,C\n", "[['A', '?', 0], ['a', '#', 'C']]"})
    EXPECT_EQ(cells_read(text, options), "A?0/a#C") << text;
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

TEST(Document, FindsAPatheryCodeAndItsSolution) {
  const std::string code = "4.2.1.Strip...1700000000:,s1.2,f1.";
  for (const std::string& text : {code, fmt::format(R"({{"width": 4, "map": {{"code": "{}"}}}})", code),
                                  fmt::format("// saved\n[{{\"code\": \"{}\"}}]", code)}) {
    EXPECT_EQ(cells_read(text), "S..G/....") << text;
  }
  for (const char* solution : {"\n.0,1.:\n", "\t.0,1.:", "\n\nBest: .0,1.:\n", "\n.1,1.\n"})
    EXPECT_EQ(cells_read(code + solution), "SW.G/....") << solution;
  EXPECT_EQ(read_document(code).maze.problem.wall_budget, 1);
  EXPECT_THAT(maze_refusal(code + "\n.0;1.:"), HasSubstr("line 2"));
  EXPECT_THAT(maze_refusal(code + "\n.0,1.:\n.0,2.:"), HasSubstr("line 3: a second solution"));
}

}  // namespace
}  // namespace longmaze
