// A fingerprint changes with any change to the course of a search, and must be the same on every CPU.
#include <gtest/gtest.h>

#include "core/formats/grid_text.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/support/random.hpp"
#include "search/run/driver.hpp"

namespace longmaze {
namespace {

std::uint64_t fingerprint(Problem problem, const std::string& strategy, std::optional<int> walls,
                          std::int64_t evaluations = 30'000) {
  problem.wall_budget = walls;
  Run run({.problem = problem, .config = Config(strategy), .seed = 1});
  run.limits.evaluations = evaluations;
  Driver().drive(run);
  std::uint64_t word = 0;
  for (const std::uint8_t wall : run.result().best.layout.walls) word = scramble(word + wall + 1);
  return word;
}

TEST(Fingerprints, OfABox) {
  EXPECT_EQ(fingerprint(empty_box({20, 10}), "anneal", {}, 200'000), 4848929592531229513U);
}

TEST(Fingerprints, OfARouteMap) {
  Problem map =
      maze_from_rows({"S.....#.....", "..##.....1..", "......__....", ".2........#.", "...........G"})
          .problem;
  EXPECT_EQ(fingerprint(map, "anneal", 7), 18206885120851492038U);
  EXPECT_EQ(fingerprint(map, "anneal", {}), 10985905670797003700U);
  EXPECT_EQ(fingerprint(map, "cull", {}), 13741604136249610339U);
  EXPECT_EQ(fingerprint(map, "grow", {}), 3104566560666994671U);
  map.moves = Moves::eight_without_corner_cutting;
  EXPECT_EQ(fingerprint(map, "anneal", 9), 12497415800489862939U);
}

TEST(Fingerprints, OfBarriersAndTowers) {
  const GridRows field(24, std::string(30, '.'));
  Rules rules = {{"start", "2,2"}, {"goal", "20,9"}};
  EXPECT_EQ(fingerprint(maze_from_rows(field, rules).problem, "auto", 60), 4976690485700169538U);
  rules.insert(rules.end(), {{"tower", "tetromino"}, {"moves", "8"}, {"diagonal-cost", "sqrt2"}});
  EXPECT_EQ(fingerprint(maze_from_rows(field, rules).problem, "auto", 20), 17650287626364214509U);
}

TEST(Fingerprints, OfAPatheryMap) {
  const Problem map = parse_pathery_code("9.7.6.Pinned...:,s1.7,s2.4,z5.6,t1.5,c1.8,r1.6,u1.9,c2.8,f1.");
  EXPECT_EQ(fingerprint(map, "evolve", 6), 12110230589994731560U);
  EXPECT_EQ(fingerprint(map, "cull", 999), 13339645672138326619U);
}

}  // namespace
}  // namespace longmaze
