#include <gtest/gtest.h>

#include <algorithm>

#include "core/analysis/order.hpp"
#include "core/analysis/values.hpp"
#include "core/model/tower_split.hpp"
#include "core/score/reference.hpp"
#include "tests/support/mazes.hpp"

namespace longmaze {
namespace {

Maze maze_to_study(Random& random, int round, int wall_percent) {
  const Size size = random_size(random, 6, 8);
  Maze maze = {round % 4 == 0   ? random_box(random, size, 10)
               : round % 4 == 1 ? random_pathery_map(random, size)
                                : random_route_map(random, size)};
  maze.layout = random_layout(random, maze.problem, wall_percent);
  maze.problem.wall_budget = maze.layout.wall_count() + random.below(3);
  if (round % 4 == 3) apply_rules(maze, {{"moves", "8"}, {"corners", "one"}, {"diagonal-cost", "sqrt2"}});
  if (round % 8 == 2 && !maze.problem.has_free_start()) apply_rules(maze, {{"fire", "2,2,3"}});
  if (round % 8 == 6) apply_rules(maze, {{"tower", "1x1"}, {"tower", "3x3:1"}});
  return maze;
}

TEST(CellValues, AreTheReferenceScorersForEveryFlip) {
  Random random(21);
  int valued = 0;
  for (int round = 0; round < 120; ++round) {
    const Maze maze = maze_to_study(random, round, 12);
    const std::optional<Score> score = judge(maze).score;
    const CellValues values = cell_values(maze);
    for (Cell cell = 0; cell < maze.problem.size.cells(); ++cell) {
      Layout flipped = maze.layout;
      flipped.walls[cell] ^= 1;
      split_into_towers(maze.problem, flipped);
      const std::optional<Score> after = judge(maze.problem, flipped).score;
      ASSERT_EQ(values[cell], score && after ? std::optional(*after - *score) : std::nullopt)
          << round << ' ' << cell;
      valued += values[cell].value_or(0) != 0;
    }
  }
  EXPECT_GT(valued, 100);
}

TEST(CellValues, LeaveLargeTowersAndAClosedEdgeAlone) {
  const auto count_values = [](const Maze& maze) {
    return std::ranges::count_if(cell_values(maze),
                                 [](std::optional<Score> value) { return value.has_value(); });
  };
  EXPECT_EQ(count_values(maze_from_rows({"SWW.", ".WW.", "...G"}, {{"tower", "2x2"}})), 0);
  EXPECT_EQ(count_values(maze_from_rows({"WWWW", "...W", "WWWW"}, {{"entrance", "border"}})), 2);
}

/// The best sum of scores, over all sets of towers that may stand at the ends of rounds.
Score best_sum_of_rounds(const Maze& maze, int per_round) {
  const std::vector<Tower> towers = towers_of(maze.layout);
  const int count = static_cast<int>(towers.size());
  std::vector<Score> best(1U << count);
  for (unsigned set = 1; set < best.size(); ++set) {
    Maze part = {maze.problem, {.walls = no_walls(maze.problem).walls, .start = maze.layout.start}};
    for (int tower = 0; tower < count; ++tower) {
      if ((set >> tower & 1) == 0) continue;
      part.layout.build(towers[tower]);
      best[set] = std::max(best[set], best[set ^ 1U << tower]);
    }
    if (std::popcount(set) % per_round == 0 || std::popcount(set) == count)
      best[set] += judge(part).score.value_or(0);
  }
  return best.back();
}

TEST(BuildOrder, IsTheBestOfAllOnSmallMazes) {
  Random random(22);
  for (int round = 0, tried = 0; tried < 24; ++round) {
    const Maze maze = maze_to_study(random, round, 18);
    const int count = maze.layout.tower_count();
    if (count < 4 || count > 9 || !judge(maze).score) continue;
    const int per_round = 1 + tried++ % 3;
    const std::vector<Round> rounds = build_order(maze, {.purses = {{per_round}}, .evaluations = 4000});
    Score sum = 0;
    std::vector<Tower> built;
    for (const Round& one : rounds) {
      EXPECT_EQ(one.towers.size(), std::min<std::size_t>(per_round, count - built.size()));
      built.insert(built.end(), one.towers.begin(), one.towers.end());
      sum += one.score.value_or(0);
    }
    std::ranges::sort(built);
    EXPECT_EQ(built, towers_of(maze.layout));
    EXPECT_EQ(sum, best_sum_of_rounds(maze, per_round)) << round;
  }
}

}  // namespace
}  // namespace longmaze
