#include <gtest/gtest.h>

#include "core/score/reference.hpp"
#include "search/copies/carrier.hpp"
#include "search/local/landscape.hpp"
#include "search/run/driver.hpp"
#include "search/strategies/shares.hpp"
#include "tests/support/mazes.hpp"

namespace longmaze {
namespace {

Scored best_after(const Problem& problem, std::int64_t evaluations, std::optional<Layout> first = {}) {
  longmaze::Run run({.problem = problem, .config = Config(), .seed = 1, .first = std::move(first)});
  run.limits.evaluations = evaluations;
  Driver().drive(run);
  return run.result().best;
}

Problem field(Size size, const Rules& rules) {
  GridRows rows(size.height, std::string(size.width, '.'));
  rows[size.height / 5][size.width / 4] = 'S';
  rows[size.height * 3 / 4][size.width * 2 / 3] = '1';
  rows[size.height / 2][size.width / 8] = 'G';
  return maze_from_rows(rows, rules).problem;
}

Problem with_rocks(Problem problem, int percent, Random& random) {
  for (Terrain& terrain : problem.terrain) {
    if (terrain == Terrain::open && random.percent(percent)) terrain = Terrain::rock;
  }
  return problem;
}

// A block shows no single rock, and two of those can close a corridor.
TEST(Copies, RocksCloseNoCorridorOfBlocks) {
  Random random(3);
  for (int trial = 0; trial < 24; ++trial) {
    const Rules rules = {{"tower", std::array{"2x2", "3x3", "2x1"}[trial % 3]},
                         {"moves", trial % 4 == 0 ? "8" : "4"}};
    const Problem problem = with_rocks(field({66, 60}, rules), random.between(2, 8), random);
    const Copy copy = in_blocks(problem).at(0);
    const Scored found = best_after(copy.problem, 20'000);
    EXPECT_GE(Carrier(problem).carried_back(copy, found).score, found.score) << trial;
  }
}

// Its sweep has no result at first, while barriers have one at once.
TEST(Copies, ASnakeWithoutTheBudgetGetsItsFirstLap) {
  Random random(1);
  GridRows rows(34, std::string(39, '.'));
  rows[8][18] = 'S';
  rows[26][19] = 'G';
  Problem problem = with_rocks(maze_from_rows(rows).problem, 10, random);
  const Score free = best_after(problem, 2'000'000).score;
  problem.wall_budget = problem.count(Terrain::open) * 37 / 100;
  EXPECT_GE(best_after(problem, 400'000).score, 0.97 * free);
}

TEST(Copies, ScatteredFloorLeavesFreeWallsNoWorseThanABudget) {
  Random random(1);
  Problem problem = field({130, 130}, {});
  for (Terrain& terrain : problem.terrain) {
    if (random.percent(20)) terrain = Terrain::floor;
  }
  ASSERT_TRUE(defies_trees(problem));
  const Score free = best_after(problem, 400'000).score;
  problem.wall_budget = 1000;
  EXPECT_GT(free, best_after(problem, 20'000).score);
}

TEST(Shares, ALeadFarBelowAModestScoreStarvesNoOne) {
  const Form leader = {.turns = 500, .last_gain = 500, .record = 200, .earlier_record = 200};
  const Form slow = {.turns = 30, .last_gain = 30, .record = 100, .earlier_record = 100};
  const std::array forms = {&leader, &slow};
  EXPECT_LT(search_share(slow, forms, 1), 0.03);
  EXPECT_GT(search_share(slow, forms, 5000), 0.4);
  EXPECT_EQ(modest_score(field({100, 100}, {{"tower", "2x2"}, {"walls", "500"}})), 1 + 500 * 2);
}

// A single gap between two blocks would cut the route to a fraction.
TEST(Copies, BlocksLeaveNoGapsOnHexOrWrappedBoards) {
  for (const Rules& rules : std::vector<Rules>{{{"grid", "hex"}, {"tower", "2x2"}},
                                               {{"grid", "hex"}, {"tower", "3x3"}},
                                               {{"wrap", "xy"}, {"tower", "2x2"}},
                                               {{"fire", "50,50,30"}, {"tower", "2x2"}}}) {
    const Problem problem = field({108, 96}, rules);
    const Copies copies = in_blocks(problem);
    ASSERT_EQ(copies.size(), 1U) << describe(problem);
    const Scored found = best_after(copies.front().problem, 40'000);
    const Scored carried = Carrier(problem).carried_back(copies.front(), found);
    EXPECT_EQ(judge(problem, carried.layout).score, carried.score) << describe(problem);
    EXPECT_GT(carried.score, found.score) << describe(problem);
  }
}

TEST(Copies, OneThatKeepsTheScoreDoes) {
  Random random(1);
  int checked = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    const Problem problem = random_ruled_problem(random, random_size(random, 4, 8), true);
    for (const Copy& copy : copies_of(problem)) {
      if (!copy.keeps_score) continue;
      const Scored found = judged(copy.problem, random_layout(random, copy.problem, 8));
      const Scored carried = Carrier(problem).carried_back(copy, found);
      if (found.score == blocked) continue;
      EXPECT_EQ(judge(problem, carried.layout).score, found.score) << trial;
      ++checked;
    }
  }
  EXPECT_GT(checked, 50);
}

TEST(Copies, FreeSingleWallsStandForAllShapesAndGoOnFromTheirLayouts) {
  const Problem problem = field({30, 30}, {{"tower", "2x2"}, {"tower", "1x1"}});
  const Copies copies = copies_of(problem);
  ASSERT_EQ(copies.size(), 1U);
  EXPECT_TRUE(copies.front().is_enough());

  const Scored towers = best_after(field({30, 30}, {{"tower", "2x2"}}), 30'000);
  const std::optional<Layout> walls = carried_over(copies.front(), towers.layout);
  ASSERT_TRUE(walls);
  EXPECT_EQ(judge(copies.front().problem, *walls).score, towers.score);
  EXPECT_GT(best_after(problem, 30'000, towers.layout).score, towers.score);
}

TEST(Copies, CountedSingleWallsDoNot) {
  for (const Copy& copy : copies_of(field({30, 30}, {{"tower", "2x2"}, {"tower", "1x1:20"}})))
    EXPECT_FALSE(copy.is_enough()) << copy.name;
}

}  // namespace
}  // namespace longmaze
