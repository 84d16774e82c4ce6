#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <longmaze/longmaze.hpp>

namespace {

using longmaze::Puzzle;

TEST(Library, ReadsRulesAndTellsRoutesAndFailures) {
  const Puzzle lanes = Puzzle::parse("S..G\nA.B.\n", {{"lane", "SG"}, {"lane", "AB"}});
  EXPECT_THAT(lanes.lane_scores(), testing::ElementsAre(3, 2));
  EXPECT_EQ(lanes.routes().back().back().column, 2);
  const Puzzle diagonal =
      Puzzle::parse("S..\n...\n..G\n").with_rules({{"moves", "8"}, {"diagonal-cost", "sqrt2"}});
  EXPECT_NEAR(*diagonal.exact_score(), 2.8284, 1e-4);
  EXPECT_EQ(diagonal.score(), 3);
  EXPECT_THAT(Puzzle::parse("SWG\n").failure(), testing::HasSubstr("blocked"));
  EXPECT_THROW(lanes.with_rules({{"tower", "X./.X"}}), std::invalid_argument);
}

TEST(Library, EachSearchHasItsOwnStop) {
  const Puzzle map = Puzzle::parse("S.......\n........\n........\n.......G\n", {{"tower", "2x1"}});
  longmaze::Control control;
  control.on_progress = [&](const longmaze::Progress& progress) {
    if (progress.best_score > 12) control.request_stop();
  };
  const longmaze::Solution stopped = map.search({.seconds = 200, .strategy = "anneal"}, control);
  EXPECT_GT(stopped.score, 12);
  EXPECT_EQ(stopped.best.towers().front().size(), 2);
  EXPECT_EQ(map.search({.evaluations = 5000, .strategy = "anneal"}).evaluations, 5000);
}

TEST(Library, ProvesABudget) {
  // One wall on the straight way costs a step down and a step up.
  const longmaze::Solution solution = Puzzle::parse("S...G\n.....\n").with_wall_budget(1).prove();
  EXPECT_TRUE(solution.proven);
  EXPECT_EQ(solution.score, 6);
}

}  // namespace
