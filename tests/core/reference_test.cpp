#include "core/score/reference.hpp"

#include <gmock/gmock.h>

#include "tests/support/mazes.hpp"

namespace longmaze {
namespace {

using testing::HasSubstr;

std::optional<Score> score_of_rows(const GridRows& rows, Moves moves = Moves::four) {
  Maze maze = maze_from_rows(rows);
  maze.problem.moves = moves;
  return judge(maze).score;
}

TEST(Reference, ABoxScoresTheStepsToItsFarthestReachableCell) {
  EXPECT_EQ(score_of_rows({"S"}), 0);
  EXPECT_EQ(score_of_rows({"S..", "##.", "..."}), 6);
  EXPECT_EQ(score_of_rows({"S.#.."}), 1);
}

TEST(Reference, ADiagonalNeedsItsSideCellsOnlyWithoutCornerCutting) {
  const GridRows rows = {"S#.", "...", "#.."};
  EXPECT_EQ(score_of_rows(rows, Moves::four), 4);
  EXPECT_EQ(score_of_rows(rows, Moves::eight), 2);
  EXPECT_EQ(score_of_rows(rows, Moves::eight_without_corner_cutting), 4);
  EXPECT_EQ(score_of_rows({"S.", ".."}, Moves::eight_without_corner_cutting), 1);
}

TEST(Reference, TheBestStartEqualsTryingEveryStart) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    Problem problem = random_box(random, random_size(random, 1, 9), random.below(50));
    problem.moves = static_cast<Moves>(trial % 3);
    Layout layout = no_walls(problem);
    const std::optional<Score> picked = judge(problem, layout).score;
    std::optional<Score> best;
    for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
      layout.start = cell;
      best = std::max(best, judge(problem, layout).score);
    }
    ASSERT_EQ(picked, best);
  }
}

TEST(Reference, ARouteAddsItsLegsAndCountsTheNearestStart) {
  const Verdict verdict = judge(maze_from_rows({"S.2.G..1.S"}));
  EXPECT_EQ(verdict.score, 2 + 5 + 2);
  EXPECT_EQ(verdict.legs[1].name, "waypoint 1 to waypoint 2");
  EXPECT_EQ(verdict.path().size(), 10);
}

TEST(Reference, AGoalWithoutAStartIsScoredFromItsFarthestCell) { EXPECT_EQ(score_of_rows({".G..."}), 3); }

TEST(Reference, EveryStartMustStayConnected) {
  EXPECT_THAT(judge(maze_from_rows({"S.G.WS"})).failure,
              HasSubstr("leg 1 has no way from the start at row 0, column 5"));
  EXPECT_THAT(judge(maze_from_rows({"S1WG"})).failure, HasSubstr("leg 2"));
}

TEST(Reference, AnIllegalWallIsNamed) {
  Maze maze = maze_from_rows({"S_.G", ".WW."});
  maze.problem.wall_budget = 1;
  EXPECT_THAT(judge(maze).failure, HasSubstr("row 1, column 2"));
  maze.layout.walls[1] = 1;
  EXPECT_THAT(judge(maze).failure, HasSubstr("row 0, column 1 stands on a cell that takes no wall"));
}

}  // namespace
}  // namespace longmaze
