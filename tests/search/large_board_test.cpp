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

}  // namespace
}  // namespace longmaze
