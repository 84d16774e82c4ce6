#include "tests/support/program.hpp"

namespace longmaze {
namespace {

using RouteCommand = ProgramTest;

TEST_F(RouteCommand, TracesCallsAndReturns) {
  write("nook.txt", "# #\n# G\n#S#\n");
  EXPECT_EQ(run("route nook.txt").out, "NE\n");
  EXPECT_EQ(run("route nook.txt --method dfs --trace").out,
            "call (2,1)\n"
            "  call (1,1) N\n"
            "    call (0,1) N\n"
            "    return (0,1) dead end\n"
            "    call (1,2) E\n"
            "    return (1,2) found\n"
            "  return (1,1) found\n"
            "return (2,1) found\n"
            "NE\n");
  const Json json = run_json("route nook.txt --trace");
  EXPECT_EQ(json["directions"], "NE");
  EXPECT_EQ(json["trace"].back(), "    visit (1,2) found");
}

TEST_F(RouteCommand, AnswersXWithoutAWayAndCOnTheGoal) {
  write("shut.txt", "S#G\n");
  const Outcome shut = run("route shut.txt");
  EXPECT_EQ(shut.code, 1);
  EXPECT_EQ(shut.out, "X\n");
  EXPECT_TRUE(run("route shut.txt --method dfs --json").json()["directions"].is_null());
  EXPECT_EQ(run("route shut.txt --start 0,2").out, "C\n");
  EXPECT_EQ(run_json("route shut.txt --goal 0,0")["directions"], "");
}

TEST_F(RouteCommand, RefusesBadEnds) {
  write("shut.txt", "S#G\n");
  expect_refusal("route shut.txt --start 0,1", "solid");
  expect_refusal("route shut.txt --goal 1,0", "--goal: the row");
  expect_refusal("route shut.txt --method astar", "bfs, dfs");
}

using ProfitCommand = ProgramTest;

TEST_F(ProfitCommand, PrintsTheTotalAndTheSquares) {
  write("board.csv", "99,0\n-1,0.1\n0.2,-5\n");
  EXPECT_EQ(run("profit board.csv").out,
            "Profit 0.3\nrow 0, column 0: start\nrow 1, column 1: 0.1\nrow 2, column 0: 0.2\n");
  EXPECT_EQ(run("profit - --json < board.csv").out, "{\"profit\":0.3,\"squares\":[[0,0],[1,1],[2,0]]}\n");
}

TEST_F(ProfitCommand, TakesAProfitForEachMove) {
  write("moves.json", R"({"profits": [[[99, 1, 2], [7, 3, null]], [null, null]]})");
  EXPECT_EQ(run_json("profit moves.json"), parse_json(R"({"profit": 7, "squares": [[0, 1], [1, 0]]})"));
}

}  // namespace
}  // namespace longmaze
