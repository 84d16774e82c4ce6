#include <gtest/gtest.h>

#include "core/score/reference.hpp"
#include "search/copies/carrier.hpp"
#include "search/run/driver.hpp"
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
