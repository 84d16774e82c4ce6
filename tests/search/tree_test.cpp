#include <gtest/gtest.h>

#include "core/formats/grid_text.hpp"
#include "core/score/reference.hpp"
#include "search/local/landscape.hpp"
#include "search/local/tidy.hpp"
#include "search/trees/random_tree.hpp"
#include "search/trees/tree_maze.hpp"
#include "tests/support/mazes.hpp"

namespace longmaze {
namespace {

/// Walks on from a random tree, and counts the moves.
void check_moves(const Problem& problem, Random& random, int& moves) {
  const std::unique_ptr<Landscape> trees = make_tree_landscape(problem);
  if (!trees) return;
  trees->assign(trees->random_layout(random));
  const Value slack = 9 * value_per_step * problem.unit();
  for (std::uint64_t ticket = 0; ticket < 600; ++ticket) {
    if (!trees->propose(ticket)) continue;
    const std::optional<Standing> outcome = trees->evaluate(trees->standing().value - slack);
    if (!outcome) continue;
    trees->apply(*outcome);
    ++moves;
    ASSERT_EQ(judge(problem, trees->layout()).score, outcome->score);
  }
  const Layout reached = trees->layout();
  trees->assign(trees->random_layout(random));
  trees->assign(reached);
  ASSERT_EQ(trees->layout(), reached);
}

TEST(Trees, EveryMoveLeadsWhereTheReferenceScorerSays) {
  Random random(1);
  int moves = 0;
  for (int trial = 0; trial < 240; ++trial) {
    SCOPED_TRACE(trial);
    const Size size = random_size(random, 6, 13);
    check_moves(trial % 4 == 0 ? random_route_map(random, size) : random_pathery_map(random, size), random,
                moves);
  }
  EXPECT_GT(moves, 5000);
}

TEST(Trees, AlsoUnderFireOnCostlyGroundAndWithDiagonals) {
  Random random(2);
  std::array<int, 3> moves{};
  for (int trial = 0; trial < 1500; ++trial) {
    SCOPED_TRACE(trial);
    const Problem problem = with_any_walls(random_ruled_problem(random, random_size(random, 6, 12), true));
    check_moves(problem, random, moves[problem.has_fire() ? 0 : has_weights(problem) ? 1 : 2]);
  }
  EXPECT_GT(std::ranges::min(moves), 1000);
}

// Both ways through the yard are as short, and only the upper one is under fire.
TEST(Trees, AWalkerCrossesAYardOutOfRange) {
  const Problem problem = maze_from_rows({"S__......", "___......", "___...1..", ".........", "..G......"},
                                         {{"fire", "0,2,1"}, {"fire", "3,5,3"}})
                              .problem;
  Random random(3);
  int moves = 0;
  for (int trial = 0; trial < 20; ++trial) check_moves(problem, random, moves);
  EXPECT_GT(moves, 200);
}

TEST(Trees, RefuseCostsThatTheirLengthsCannotHold) {
  GridRows rows(40, std::string(40, '~'));
  rows[3][4] = 'S';
  rows[30][20] = 'G';
  EXPECT_NE(make_tree_landscape(maze_from_rows(rows, {{"cost", "~=999"}}).problem), nullptr);
  EXPECT_EQ(make_tree_landscape(maze_from_rows(rows, {{"cost", "~=999.000001"}}).problem), nullptr);
}

TEST(Trees, TakeUpAResultThatHasLostItsNeedlessWalls) {
  const Problem problem = maze_from_rows({"S..........", "...........", "...........", "........1..",
                                          "...........", "..2........", "...........", "..........G"})
                              .problem;
  Random random(4);
  const std::unique_ptr<Landscape> trees = make_tree_landscape(problem);
  int taken_up = 0;
  for (int trial = 0; trial < 40; ++trial) {
    trees->assign(trees->random_layout(random));
    for (int step = 0; step < 2000; ++step) {
      const auto outcome =
          trees->propose(random.next()) ? trees->evaluate(trees->standing().value) : std::nullopt;
      if (outcome) trees->apply(*outcome);
    }
    const Scored result = tidied(problem, judged(problem, trees->layout()));
    trees->assign(result.layout);
    taken_up += trees->standing().score >= result.score;
  }
  EXPECT_GE(taken_up, 30);  // two ways may still run side by side
}

// All short tunnels from 1 and from G lead to the yard, which may have only one door.
TEST(Trees, ARandomOneGoesRoundAYard) {
  GridRows rows(15, "...___________...");
  for (const int row : {0, 1, 13, 14}) rows[row] = std::string(17, '.');
  rows[7] = ".1._____S_____.G.";
  const Problem problem = maze_from_rows(rows).problem;
  const NodeMap map(problem);
  Random random(1);
  for (int trial = 0; trial < 30; ++trial) {
    const std::optional<Layout> tree = random_tree_layout(problem, map, random);
    ASSERT_TRUE(tree) << trial;
    TreeMaze maze(problem, map);
    Cells corridors;
    for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
      if (problem.takes_wall(cell) && !tree->walls[cell]) corridors.push_back(cell);
    }
    EXPECT_EQ(maze.try_out(corridors), judge(problem, *tree).score) << trial;
  }
}

// The runs into which a tree is cut depend on its history, and nothing that it answers may.
TEST(Trees, ALongWalkGoesOnAsOneThatBeginsAtItsLayout) {
  for (const char* grid : {"square", "hex"}) {
    GridRows rows(40, std::string(50, '.'));
    rows[3][4] = 'S';
    rows[30][40] = '1';
    rows[20][9] = '2';
    rows[8][33] = 'G';
    const Problem problem = maze_from_rows(rows, {{"grid", grid}}).problem;
    const std::unique_ptr<Landscape> old = make_tree_landscape(problem);
    Random random(2);
    old->assign(old->random_layout(random));
    std::uint64_t ticket = 0;
    const auto step = [&](Landscape& trees) {
      const auto outcome =
          trees.propose(ticket) ? trees.evaluate(trees.standing().value - 6 * value_per_step) : std::nullopt;
      if (outcome) trees.apply(*outcome);
      return trees.standing().score;
    };
    for (int stage = 0; stage < 12; ++stage) {
      const std::unique_ptr<Landscape> fresh = make_tree_landscape(problem);
      fresh->assign(old->layout());
      for (int left = 1500; left > 0; --left, ++ticket) ASSERT_EQ(step(*old), step(*fresh)) << grid << ticket;
      ASSERT_EQ(old->layout(), fresh->layout()) << grid;
      ASSERT_EQ(judge(problem, old->layout()).score, old->standing().score) << grid;
    }
    EXPECT_GT(old->standing().score, 900) << grid;
  }
}

TEST(Trees, AnEstimateIsTheScoreOfTheRejoinedTree) {
  const Maze maze = maze_from_rows({"S...1", "WW.WW", "G...2"});
  const NodeMap map(maze.problem);
  TreeMaze trees(maze.problem, map);
  std::vector<Node> flipped = {1, 2, 3, 7, 11, 12, 13};
  ASSERT_EQ(trees.try_out(flipped), 4 + 6 + 4);
  trees.prune_trial();
  trees.keep_trial(flipped);
  EXPECT_EQ(trees.walks(3), 2);
  EXPECT_EQ(trees.estimate(7, 0, 10, map.step(0, 5) + map.step(5, 10)),
            judge(maze.problem, maze_from_rows({"S...1", ".WWWW", "G...2"}).layout).score);
}

TEST(Trees, AYardGetsOneDoorUnlessItHoldsTwoStops) {
  EXPECT_EQ(make_tree_landscape(maze_from_rows({"S_..1", "_G..."}).problem), nullptr);
  const Problem problem =
      maze_from_rows({"___......", "_S_...1..", "___......", ".........", "..2...___", "......_G_"}).problem;
  const std::unique_ptr<Landscape> trees = make_tree_landscape(problem);
  ASSERT_NE(trees, nullptr);
  Random random(1);
  trees->assign(trees->random_layout(random));
  trees->set_room_price(value_per_step);
  for (std::uint64_t ticket = 0; ticket < 5000; ++ticket) {
    if (!trees->propose(ticket)) continue;
    if (const auto outcome = trees->evaluate(trees->standing().value - 5 * value_per_step))
      trees->apply(*outcome);
    ASSERT_EQ(judge(problem, trees->layout()).score, trees->standing().score);
  }
}

}  // namespace
}  // namespace longmaze
