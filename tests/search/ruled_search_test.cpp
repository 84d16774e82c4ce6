#include <gtest/gtest.h>

#include "core/formats/json.hpp"
#include "core/model/towers.hpp"
#include "core/score/reference.hpp"
#include "search/run/driver.hpp"
#include "search/sweep/bounds.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/reading.hpp"
#include "tests/support/snakes.hpp"

namespace longmaze {
namespace {

Result result_of(const Problem& problem, const std::string& strategy, std::int64_t evaluations,
                 std::optional<double> target = {}) {
  Run run({.problem = problem, .config = Config(strategy), .seed = 1});
  run.limits = {.evaluations = evaluations, .target = target};
  Driver().drive(run);
  return run.result();
}

/// Every layout with one more tower, whose first cell is `first`.
std::vector<Layout> with_one_more(const Problem& problem, const Layout& layout, Cell first) {
  std::vector<Layout> layouts;
  const TowerCatalogue catalogue(problem);
  for (int piece = 0; piece < std::ssize(catalogue.pieces()); ++piece) {
    Tower tower;
    if (catalogue.place({piece, first}, tower) &&
        std::ranges::none_of(tower.cells, [&](Cell cell) { return layout.walls[cell] != 0; }))
      layouts.emplace_back(layout).build(tower);
  }
  return layouts;
}

TEST(RuledSearch, TinyProblemsAreSolvedAsByBruteForce) {
  Random random(1);
  for (int trial = 0; trial < 120; ++trial) {
    Problem problem = random_ruled_problem(random, trial % 2 == 0 ? Size{4, 3} : Size{5, 4}, true);
    if (trial % 2 == 1 && problem.border_entrance) continue;
    if (trial % 2 == 1) problem.wall_budget = 2;
    if (trial % 2 == 0 && (problem.grid == Grid::thin || problem.entries.size() > 1)) problem.wall_budget = 3;
    const Score best = best_by_brute_force(problem);
    for (const char* strategy : {"auto", "anneal"}) {
      const Result result = result_of(problem, strategy, 2'000'000, in_steps(problem, best));
      ASSERT_EQ(result.best.score, best) << strategy << " on " << describe(problem) << " in trial " << trial;
      ASSERT_GE(result.upper_bound.value_or(best), best) << trial;
    }
  }
}

TEST(RuledSearch, AGoalWithoutAStartIsSearchedButNotProven) {
  const Problem problem = maze_from_rows({"G....", ".....", "....."}, {{"walls", "2"}}).problem;
  const Result result = result_of(problem, "auto", 20'000);
  EXPECT_EQ(result.best.score, best_by_brute_force(problem));
  EXPECT_FALSE(result.proven());
}

TEST(RuledSearch, TheOneGoodEntranceOfALargeRimIsFound) {
  GridRows rows(150, '.' + std::string(148, '#') + '.');
  rows.front() = rows.back() = std::string(150, '.');
  for (int row = 1; row <= 8; ++row) rows[row][75] = '.';
  EXPECT_EQ(result_of(maze_from_rows(rows, {{"entrance", "border"}}).problem, "auto", 10'000, 8).best.score,
            8);
}

TEST(RuledSearch, ACoilFitsIntoOneCell) {
  EXPECT_EQ(result_of(empty_box({1, 1}), "coil", 100).best.score, 0);
}

TEST(RuledSearch, AShortRunHasALayoutEvenIfItScoresNothing) {
  const Problem problem =
      maze_from_rows({"S.....", "......", "......", ".....G"}, {{"fire", "0,5,1"}}).problem;
  EXPECT_GE(result_of(problem, "auto", 3).best.score, 0);
}

TEST(RuledSearch, NoAddedOrMovedTowerImprovesAFinalResult) {
  Random random(2);
  for (int trial = 0; trial < 40; ++trial) {
    Problem problem =
        trial % 5 == 0 ? random_pathery_map(random, {7, 6}) : random_ruled_problem(random, {7, 6});
    if (problem.border_entrance || !judge(problem, no_walls(problem)).score) continue;
    problem.wall_budget = 4;
    const Scored best = result_of(problem, "anneal", 20).best;
    std::vector<Layout> fewer = {best.layout};
    for (const Tower& tower : towers_of(best.layout)) fewer.emplace_back(best.layout).demolish(tower);
    for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
      for (const Layout& layout : fewer) {
        for (const Layout& other : with_one_more(problem, layout, cell))
          ASSERT_LE(judge(problem, other).score, best.score) << trial;
      }
    }
  }
}

TEST(RuledSearch, ASpiralReachesThePublishedOptimumForEightMoves) {
  for (const int side : {8, 14, 30}) {
    Problem problem = empty_box({side, side});
    problem.moves = Moves::eight;
    EXPECT_EQ(result_of(problem, "coil", 20 * side * side).best.score, side * side / 2 - 1);  // OEIS A357501
  }
}

TEST(RuledSearch, AnAmpleBudgetCostsNothing) {
  Problem problem = empty_box({12, 12});
  problem.wall_budget = 70;
  const Result result = result_of(problem, "auto", 20'000'000);
  EXPECT_EQ(result.best.score, 91);  // OEIS A331968
  EXPECT_TRUE(result.proven());
}

TEST(RuledSearch, ASnakeFindsTheCaveBehindTwoLongPassages) {
  // The start's own room holds about 80 cells of snake, and the cave about 170.
  GridRows rows(17, std::string(8, '.') + std::string(35, '#') + std::string(15, '.'));
  rows[3] = rows[13] = std::string(58, '.');
  rows[8][0] = 'S';
  rows[10][0] = 'G';
  EXPECT_GT(result_of(maze_from_rows(rows).problem, "auto", 3'000'000).best.score, 290);
}

TEST(RuledSearch, TheBoundByBlocksHoldsAndCountsOneBranch) {
  EXPECT_EQ(counting_bound(maze_from_rows({"...S....", "###.####", "###.####"}).problem), 4);
  Random random(4);
  for (int trial = 0; trial < 200; ++trial) {
    Maze maze = {random_box(random, random_size(random, 2, 6), 30)};
    maze.layout = random_layout(random, maze.problem, 0);
    const Size size = maze.problem.size;
    apply_rules(
        maze,
        {{"start", fmt::format("{},{}", size.row(*maze.layout.start), size.column(*maze.layout.start))}});
    ASSERT_GE(counting_bound(maze.problem), brute_force_snakes(maze.problem).score) << trial;
  }
}

TEST(RuledSearch, TheCountingBoundHeedsASmallerRoomWithALongerWay) {
  GridRows rows(4, std::string(5, '.') + std::string(14, '#'));
  rows.insert(rows.end(), {std::string(19, '#'), std::string(19, '.')});
  EXPECT_EQ(counting_bound(maze_from_rows(rows).problem), 18);

  // A run of the release that stated 15 here still opens.
  longmaze::Run run({.problem = maze_from_rows(rows).problem, .config = Config()});
  run.limits.evaluations = 100'000;
  Driver().drive(run);
  Json file = run.to_json();
  file.update({{"state_version", nullptr}, {"bound_seal", nullptr}, {"upper_bound", 15}});
  const longmaze::Run reopened(file);
  EXPECT_EQ(reopened.result().best.score, 18);
  EXPECT_EQ(reopened.result().upper_bound, 18);
}

TEST(RuledSearch, AProofDoesNotOutliveAnEditOfItsProblem) {
  const Problem rocky = maze_from_rows({"#....", ".#...", "..#..", ".....", "#...#"}).problem;
  auto run = std::make_unique<longmaze::Run>(RunSettings{.problem = rocky, .config = Config()});
  run->limits.evaluations = 1'000'000;
  Driver().drive(*run);
  ASSERT_TRUE(run->result().proven());
  ASSERT_LT(run->best_score(), 16);  // the empty box's optimum
  for (const char* lost : {"program_version", "state_version", "bound_seal"}) {
    Json file = run->to_json();
    file.erase(lost);
    EXPECT_TRUE(longmaze::Run(file).result().proven());
    file["problem"]["terrain"] = GridRows(5, ".....");
    EXPECT_GE(longmaze::Run(file).result().upper_bound, 16) << lost;
  }
}

}  // namespace
}  // namespace longmaze
