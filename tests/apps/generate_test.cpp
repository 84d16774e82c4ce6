#include "core/formats/read.hpp"
#include "core/score/reference.hpp"
#include "tests/support/program.hpp"

#include <numeric>

namespace longmaze {
namespace {

using testing::HasSubstr;
using GenerateCommand = ProgramTest;

TEST_F(GenerateCommand, MazesHaveTheirLengthDifferAndAreConnected) {
  const std::string generate =
      "generate --size 9x8 --length 26-27 --count 12 --differ 0.4 --connected --seed 4 --out ";
  const Json mazes = run_json(generate + "all")["mazes"];
  ASSERT_EQ(mazes.size(), 12);
  std::vector<CellFlags> earlier;
  std::string stack;
  for (int number = 1; number <= 12; ++number) {
    Maze maze = read_document(path(fmt::format("all/maze-{:02}.json", number))).maze;
    maze.layout.start.reset();
    const Verdict verdict = judge(maze);
    EXPECT_THAT(verdict.score, testing::AnyOf(26, 27));
    EXPECT_EQ(mazes[number - 1]["score"], *verdict.score);
    EXPECT_EQ(flow_from_starts(maze, verdict).reached().size(), 72 - maze.layout.wall_count());
    const CellFlags& walls = maze.layout.walls;
    for (const CellFlags& other : earlier)
      EXPECT_GE(
          std::inner_product(walls.begin(), walls.end(), other.begin(), 0, std::plus(), std::not_equal_to()),
          29);
    earlier.push_back(walls);
    stack.append(walls.begin(), walls.end());
  }
  EXPECT_THAT(read("all/mazes.npy").substr(0, 128), HasSubstr("'shape': (12, 8, 9)"));
  EXPECT_EQ(read("all/mazes.npy").substr(128), stack);
  EXPECT_THAT(read("all/sheet.svg"), HasSubstr("12: score 2"));
  EXPECT_EQ(run_json(generate + "again.npy")["mazes"], mazes);
  expect_refusal(generate + "all", "--force");
}

TEST_F(GenerateCommand, ItKeepsToEveryRule) {
  write("map.txt", "S.......\n........\n..#.....\n........\n........\n.......G\n");
  write("ring.txt", "a b\nb c\nc d\nd e\ne f\nf a\na d\nb g\ng h\nh e\n");
  write("thin.txt", "+-+-+-+\n|S    |\n+ + + +\n|     |\n+ + + +\n|    G|\n+-+-+-+\n");
  for (const auto& [problem, length] :
       {std::pair("map.txt --walls 9", 16),
        {"map.txt --tower 2x1 --tower 1x1:2", 18},
        {"map.txt --grid hex", 15},
        {"--size 7x7 --entrance border", 12},
        {"--size 6x6 --wrap xy", 13},
        {"ring.txt --grid graph", 4},
        {"thin.txt", 6},
        {"map.txt --tower 1x1 --tower 1x1,range=2,damage=2,price=3 --gold 9", 20},
        {"--size 6x6", 23}}) {
    const Json made = run_json(fmt::format(
        "generate {} --length {} --count 3 --seed 1 --connected --out all --force", problem, length));
    EXPECT_EQ(made["mazes"].size(), 3) << problem;
    EXPECT_EQ(run_json("score all/maze-3.json")["score"], length) << problem;
  }
}

TEST_F(GenerateCommand, WhatCannotBeIsRefusedOrFallsShort) {
  expect_refusal("generate --size 16x16 --length 162", "more than 161");
  expect_refusal("generate --size 5x5 --length 9-3", "--length");
  expect_refusal("generate --size 9x9 --walls 3 --length 18 --count 2 --differ 0.5", "at most 6");
  const Outcome outcome = run("generate --size 3x1 --length 2 --count 2 --evals 9000 --out few.npy --json");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_EQ(outcome.json()["mazes"].size(), 1);
  EXPECT_THAT(outcome.err, HasSubstr("Only 1 of 2"));
}

}  // namespace
}  // namespace longmaze
