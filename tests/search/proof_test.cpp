#include "search/exact/proof.hpp"

#include <gtest/gtest.h>

#include "core/model/lanes.hpp"
#include "core/score/reference.hpp"
#include "core/support/error.hpp"
#include "search/exact/periodic.hpp"
#include "search/sweep/beam.hpp"
#include "search/sweep/bounds.hpp"
#include "search/sweep/stripes.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/snakes.hpp"

namespace longmaze {
namespace {

constexpr std::int64_t ample_memory = 1 << 30;

/// The reference scorer's score for a finished job's snake.
int finish_job(const Problem& problem, Job& job) {
  while (job.step()) {
  }
  if (job.snake().empty()) return blocked;
  const Scored found = scored_snake(problem, job.snake());
  EXPECT_EQ(judge(problem, found.layout).score, found.score);
  return found.score;
}

Optimum proven(const Problem& problem, bool counts = true, std::int64_t memory = ample_memory) {
  Proof proof(SnakeBoard(problem), {.memory = memory, .counts = counts});
  const int score = finish_job(problem, proof);
  EXPECT_EQ(proof.bound(), score);
  return {score, counts ? proof.count() : 0};
}

/// A rocky box, which may have a fixed start, a goal or both.
Problem random_snake_problem(Random& random, int longest_side) {
  Problem problem = random_box(random, random_size(random, 1, longest_side), random.below(35));
  for (const char mark : {'S', 'G'}) {
    const Cell cell = random.below(problem.size.cells());
    if (!random.percent(40) || !problem.takes_wall(cell)) continue;
    problem.marks[mark] = {cell};
    problem.terrain[cell] = Terrain::floor;
  }
  lay_lanes(problem);
  return problem;
}

TEST(Proof, ReproducesThePublishedSquaresAndTheirCounts) {
  // OEIS A331968 and A331986.
  const std::vector<Optimum> cells_and_counts = {{1, 1},   {3, 4},     {7, 8},    {11, 84},
                                                 {17, 56}, {24, 136},  {33, 52},  {42, 216},
                                                 {53, 16}, {64, 1504}, {77, 2352}};
  for (int side = 1; side <= std::ssize(cells_and_counts); ++side) {
    const Optimum found = proven(empty_box({side, side}));
    EXPECT_EQ((Optimum{found.score + 1, found.count}), cells_and_counts[side - 1]) << side;
  }
}

TEST(Proof, ReproducesThePublishedCornerToCornerLengths) {
  // OEIS A357234.
  for (const auto& [side, cells] : {std::pair(5, 17), {6, 23}, {7, 31}, {8, 39}, {9, 51}, {10, 63}}) {
    GridRows rows(side, std::string(side, '.'));
    rows.front().front() = 'S';
    rows.back().back() = 'G';
    EXPECT_EQ(proven(maze_from_rows(rows).problem, false).score + 1, cells);
  }
}

TEST(Proof, AgreesWithBruteForceOnSmallRockyBoards) {
  Random random(3);
  for (int trial = 0; trial < 250; ++trial) {
    const Problem problem = random_snake_problem(random, 6);
    const Optimum expected = brute_force_snakes(problem);
    if (expected.score < 0) continue;
    SCOPED_TRACE(testing::PrintToString(terrain_rows(problem)));
    ASSERT_EQ(proven(problem), expected);
    ASSERT_EQ(proven(problem, false).score, expected.score);
    ASSERT_GE(counting_bound(problem), expected.score);
  }
}

TEST(Proof, GivesTheSameAnswerWhenTablesMustBeMadeAgain) {
  const Problem problem = empty_box({20, 10});
  const Optimum tight =
      proven(problem, true, static_cast<std::int64_t>(Proof::least_memory(problem.size)) + 1);
  EXPECT_EQ(tight.score, 125);  // OEIS A360917
  EXPECT_EQ(tight, proven(problem));
}

TEST(Proof, ACountThatOverflowsIsAnError) {
  GridRows rings(3);  // a chain of 70, each with two ways round
  for (int ring = 0; ring < 70; ++ring) rings = {rings[0] + "...#", rings[1] + ".#..", rings[2] + "...#"};
  EXPECT_THROW(proven(maze_from_rows(rings).problem), ResourceError);
}

TEST(Proof, AFormulaIsLeastAndPredictsWiderBoxes) {
  for (int height = 1; height <= 7; ++height) {
    const HeightReport report = prove_height(height, 500, ample_memory, [](int) { return true; });
    ASSERT_TRUE(report.proven);
    const auto [period, gain, first] = *report.formula;
    const auto optimum = [&](int width) { return proven(empty_box({width, height}), false).score; };
    for (int width = first; width < first + period; ++width)
      EXPECT_EQ(optimum(width + 5 * period), report.scores[width - 1] + 5 * gain);
    EXPECT_TRUE(first == 1 || optimum(first - 1 + period) != optimum(first - 1) + gain);
  }
}

TEST(Beam, IsExactWhileAllStatesFit) {
  Random random(4);
  for (int trial = 0; trial < 100; ++trial) {
    const Problem problem = random_snake_problem(random, 6);
    const int expected = brute_force_snakes(problem).score;
    if (expected < 1) continue;
    const std::vector<Cell> order = sweep_order(problem.size, {0, 0, problem.size}, trial % 8);
    const auto beam = make_beam(*plan_sweep(SnakeBoard(problem), CellFlags(order.size()), order),
                                {100'000, ample_memory, random.next()});
    ASSERT_EQ(finish_job(problem, *beam), expected);
  }
}

TEST(Beam, AWindowNeverShortensTheSnakeOrTouchesTheRest) {
  Random random(5);
  const Problem problem = random_box(random, {16, 13}, 8);
  CellFlags snake = snake_in(problem, no_walls(problem));
  const int first_score = scored_snake(problem, snake).score;
  for (int trial = 0; trial < 80; ++trial) {
    const auto cells =
        sweep_order(problem.size, {random.below(12), random.below(15), random_size(random, 2, 5)}, trial % 8);
    if (std::ranges::none_of(cells, [&](Cell cell) { return snake[cell] != 0; })) continue;
    const auto beam =
        make_beam(*plan_sweep(SnakeBoard(problem), snake, cells), {1'000'000, ample_memory, random.next()});
    ASSERT_GE(finish_job(problem, *beam), scored_snake(problem, snake).score);
    for (const Cell cell : cells) snake[cell] = beam->snake()[cell];
    ASSERT_EQ(snake, beam->snake());
  }
  EXPECT_GT(scored_snake(problem, snake).score, 2 * first_score);
}

TEST(Stripes, ComeCloseToTheConjectureAndGoRoundRocks) {
  Random random(6);
  for (const int rock_percent : {0, 2}) {
    const Problem problem = random_box(random, {40, 40}, rock_percent);
    const SnakeBoard board(problem);
    int best = 0;
    for (int pattern = 0; pattern < 3; ++pattern)
      best = std::max(best, finish_job(problem, *make_stripes(board, pattern, {500, ample_memory, 1})));
    EXPECT_GE(best, rock_percent == 0 ? 1020 : 930);  // the corner-to-corner conjecture is 1022
  }
}

}  // namespace
}  // namespace longmaze
