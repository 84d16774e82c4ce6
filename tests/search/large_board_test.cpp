// A short search on a large board must not fall far below what a drawing reaches.
#include <gtest/gtest.h>

#include "core/formats/grid_text.hpp"
#include "search/run/driver.hpp"

namespace longmaze {
namespace {

Score score_after(const Problem& problem, const char* strategy, std::int64_t evaluations) {
  longmaze::Run run({.problem = problem, .config = Config(strategy), .seed = 1});
  run.limits.evaluations = evaluations;
  Driver().drive(run);
  return run.best_score();
}

/// A trunk can serve all four legs.
Problem large_field(const Rules& rules) {
  GridRows rows(80, std::string(90, '.'));
  rows[10][12] = 'S';
  rows[66][70] = '1';
  rows[20][60] = '2';
  rows[70][15] = '3';
  rows[35][30] = 'G';
  return maze_from_rows(rows, rules).problem;
}

// A diagonal gives two steps for each wall, and a row one.
TEST(LargeBoards, ACoilSpendsABudgetOnDiagonals) {
  Problem box = empty_box({70, 50});
  box.wall_budget = 900;
  EXPECT_GT(score_after(box, "coil", 20 * box.size.cells()), 1.9 * 900);
}

TEST(LargeBoards, BarriersSoonServeSeveralLegs) {
  EXPECT_GT(score_after(large_field({{"walls", "1000"}}), "auto", 20'000), 4 * 1000);
}

// Rows leave half of the cells to a corridor.
TEST(LargeBoards, ATrunkSoonTakesMostOfTheRoom) {
  EXPECT_GT(score_after(large_field({{"grid", "hex"}}), "auto", 120'000), 0.7 * 4 * 80 * 90 / 2);
}

// Every cell of a bare torus is as good a start as any, and an odd side leaves no short way to show that.
TEST(LargeBoards, ASearchOfAnOddTorusBeginsAtOnce) {
  const Problem torus = maze_from_rows(GridRows(401, std::string(401, '.')), {{"wrap", "xy"}}).problem;
  EXPECT_GT(score_after(torus, "coil", 20 * torus.size.cells()), torus.size.cells() / 2);
}

// Under fire the last pass has few trials. They must not all go into swaps for its first places.
TEST(LargeBoards, TheLastPassGainsUnderFire) {
  const Problem armed = large_field({{"grid", "hex"}, {"tower", "2x2"}, {"fire", "40,45,60"}});
  longmaze::Run run({.problem = armed, .config = Config(), .seed = 1});
  run.limits.evaluations = 5'000;
  Driver().drive(run);
  EXPECT_GT(run.result().best.score, 1.1 * run.counted_result().best.score);
}

}  // namespace
}  // namespace longmaze
