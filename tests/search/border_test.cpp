#include <gtest/gtest.h>

#include "search/exact/border_bound.hpp"
#include "search/exact/border_period.hpp"
#include "search/exact/proof.hpp"
#include "search/run/driver.hpp"

namespace longmaze {
namespace {

int bound_by(Job&& job) {
  while (job.step()) {
  }
  return *job.bound();
}

TEST(BorderBound, IsNeverBelowTheOptimumOfAFullSweep) {
  for (int height = 5; height <= 11; ++height) {
    for (int width = height; width <= 16; ++width) {
      const Size size = {width, height};
      const int optimum = bound_by(Proof(SnakeBoard(empty_box(size)), {.memory = 1 << 30}));
      for (int depth = 2; depth <= BorderBound::deepest_within(size, 1 << 30); ++depth) {
        EXPECT_GE(bound_by(BorderBound(size, depth)), optimum) << width << 'x' << height << " at " << depth;
        EXPECT_GE(bound_by(BorderBound({height, width}, depth)), optimum) << height << 'x' << width;
      }
    }
  }
}

TEST(BorderBound, MeetsThePublishedOptimaOf16x16And17x17) {
  EXPECT_EQ(bound_by(BorderBound({16, 16}, 7)), 161);  // OEIS A331968
  EXPECT_EQ(bound_by(BorderBound({17, 17}, 8)), 181);
}

TEST(PeriodicBorder, GivesNothingWhereTheBandIsTooShallow) {
  EXPECT_EQ(PeriodicBorder(3).constant({20, 20}, 0, [] { return true; }), std::nullopt);
}

TEST(BorderBound, LetsAutoProveABoxBeyondAFullSweep) {
  longmaze::Run run({.problem = empty_box({30, 30}), .config = Config("auto"), .seed = 1});
  run.limits.evaluations = 100'000'000;
  EXPECT_EQ(Driver().drive(run), Ending::optimum);
  EXPECT_EQ(run.result().best.score, 572);
}

}  // namespace
}  // namespace longmaze
