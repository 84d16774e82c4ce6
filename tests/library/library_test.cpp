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
  EXPECT_NEAR(*diagonal.score(), 2.8284, 1e-4);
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

TEST(Library, OpensReadyProblemsAndStudiesThem) {
  const Puzzle lanes = Puzzle::read("two-lanes", {{"walls", "6"}});
  const std::vector<longmaze::Solution> curve = lanes.curve({0, 6}, {.evaluations = 30000, .seed = 1});
  EXPECT_EQ(curve.front().score, lanes.score());
  EXPECT_GT(curve.back().score, lanes.score());
  EXPECT_EQ(curve.back().best.order({.per_round = "1,2", .evaluations = 200}).back().score,
            curve.back().score);
  EXPECT_THROW(lanes.curve({3, 2}), std::invalid_argument);
}

TEST(Library, TakesEveryBoardAndTheReadersOptions) {
  EXPECT_EQ(Puzzle::parse("S.X\n...\n..G\n", {{"grid", "hex"}}, {{"legend", "X=rock"}}).score(), 3);
  EXPECT_EQ(Puzzle::box(4, 4, {{"wrap", "xy"}}).prove().score, 7);  // OEIS A357359 counts 8 cells
  EXPECT_EQ(Puzzle::box(3, 2, {{"grid", "thin"}}).search({.evaluations = 5000, .seed = 1}).score, 5);
  EXPECT_EQ(Puzzle::parse("a.S..b", {{"lane", "S{ba}"}}).score(), 2 + 5);
  const Puzzle ring =
      Puzzle::parse("a b\nb c\nc d\nd e\ne a\n", {{"grid", "graph"}, {"start", "a"}, {"goal", "c"}});
  EXPECT_THAT(ring.prove().best.report(), testing::HasSubstr(R"("path":["a","e","d","c"],"removed":["b"])"));
}

TEST(Library, FollowsFlips) {
  longmaze::FlipScorer scorer(Puzzle::parse("S...G\n.....\n"));
  scorer.flip({0, 2});
  EXPECT_EQ(scorer.score(), 6);
  scorer.flip({1, 2});
  EXPECT_EQ(scorer.score(), std::nullopt);
  EXPECT_THROW(scorer.flip({0, 0}), std::invalid_argument);
}

TEST(Library, ProvesABudget) {
  // One wall on the straight way costs a step down and a step up.
  const longmaze::Solution solution = Puzzle::parse("S...G\n.....\n").with_wall_budget(1).prove();
  EXPECT_TRUE(solution.proven);
  EXPECT_EQ(solution.score, 6);
}

}  // namespace
