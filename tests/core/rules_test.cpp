#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include <utility>
#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/formats/tower_text.hpp"
#include "core/model/tower_split.hpp"
#include "core/model/towers.hpp"
#include "core/score/reference.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/reading.hpp"

namespace longmaze {
namespace {

using testing::HasSubstr;

double steps_under(const GridRows& rows, const Rules& rules) {
  const Maze maze = maze_from_rows(rows, rules);
  const std::optional<Score> score = judge(maze).score;
  return score ? in_steps(maze.problem, *score) : -1;
}

/// One leg's length and exposure, by relaxing every step in floating point until nothing changes.
std::pair<double, double> relaxed_leg(const Problem& problem, const Layout& layout, const Cells& sources,
                                      const Cells& goals) {
  const Size size = problem.size;
  const CellFlags open = open_cells(problem, layout);
  std::vector<std::pair<double, double>> best(size.cells(), {1e9, 0});
  const auto is_better = [](std::pair<double, double> one, std::pair<double, double> other) {
    return std::abs(one.first - other.first) > 1e-6 ? one.first < other.first
                                                    : one.second < other.second - 1e-6;
  };
  for (const Cell source : sources) best[source] = {0, 0};
  for (bool changed = true; std::exchange(changed, false);) {
    for (Cell from = 0; from < size.cells(); ++from) {
      for_each_neighbour(size, from, problem.moves, [&](Cell to) {
        const bool diagonal = size.row(from) != size.row(to) && size.column(from) != size.column(to);
        const int sides = open[size.cell(size.row(from), size.column(to))] +
                          open[size.cell(size.row(to), size.column(from))];
        if (!open[to] || (diagonal && sides < sides_needed(problem.moves))) return;
        double cost = diagonal ? problem.diagonal_cost : 1;
        if (std::ranges::count(problem.marked('~'), to) > 0) cost *= problem.ground_costs.at('~');
        const auto guns = std::ranges::count_if(problem.guns, [&](const Gun& gun) {
          return std::hypot(size.row(to) - size.row(gun.cell), size.column(to) - size.column(gun.cell)) <=
                 gun.radius + 1e-9;
        });
        const std::pair offered(best[from].first + cost,
                                best[from].second + cost * static_cast<double>(guns));
        if (!is_better(offered, best[to])) return;
        best[to] = offered;
        changed = true;
      });
    }
  }
  return best[std::ranges::min(goals, is_better, [&](Cell goal) { return best[goal]; })];
}

TEST(Rules, LegsEqualThoseOfAnIndependentSearch) {
  Random random(1);
  int legs = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const Problem problem = with_any_walls(random_ruled_problem(random, random_size(random, 4, 8)));
    if (problem.kind() == Kind::box) continue;
    const Layout layout = random_layout(random, problem, 15);
    const Verdict verdict = judge(problem, layout);
    for (auto leg = verdict.legs.begin(); verdict.score && leg != verdict.legs.end();) {
      const Lane& lane = problem.lanes[leg->lane];
      Cells sources = lane.starts;
      for (const Stop& stop : lane.stops) {
        const auto [length, exposure] = relaxed_leg(problem, layout, sources, stop.cells);
        ASSERT_NEAR(in_steps(problem, leg->length), length, 1e-4) << trial;
        ASSERT_NEAR(in_steps(problem, leg->score), problem.guns.empty() ? length : exposure, 1e-4) << trial;
        sources = {leg++->path.back()};
        ++legs;
      }
    }
  }
  EXPECT_GT(legs, 300);
}

TEST(Rules, ADiagonalNeedsAsManySidesAsTheRuleSays) {
  for (const auto& [corners, past_one, between_two] :
       {std::tuple("any", 1, 1), {"one", 1, -1}, {"both", 2, -1}}) {
    EXPECT_EQ(steps_under({"S#", ".G"}, {{"moves", "8"}, {"corners", corners}}), past_one);
    EXPECT_EQ(steps_under({"S#", "#G"}, {{"moves", "8"}, {"corners", corners}}), between_two);
  }
}

TEST(Rules, ALongDiagonalStaysExact) {
  Maze maze = {empty_box({300, 300})};
  maze.layout = no_walls(maze.problem);
  apply_rules(maze, {{"moves", "8"}, {"diagonal-cost", "sqrt2"}, {"start", "0,0"}, {"goal", "299,299"}});
  EXPECT_NEAR(in_steps(maze.problem, *judge(maze).score), 299 * std::numbers::sqrt2, 1e-5);
}

TEST(Rules, DecimalCostsTieExactlyAndTheLeastExposedRouteCounts) {
  // Above costs 0.1 + 0.2, and below 0.15 + 0.15, which differ as doubles.
  const Rules costs = {{"cost", "a=0.1"}, {"cost", "b=0.2"}, {"cost", "c=0.15"}};
  for (const char* gun : {"0,1,0", "2,1,0"}) {
    Rules rules = costs;
    rules.push_back({"fire", gun});
    EXPECT_EQ(steps_under({".ab.", "S##G", ".cc."}, rules), 0) << gun;
  }
}

TEST(Rules, LanesAddUpOrTheShortestCounts) {
  const GridRows rows = {"S..G", "A.B."};
  EXPECT_EQ(steps_under(rows, {{"lane", "SG"}, {"lane", "AB"}}), 5);
  EXPECT_EQ(steps_under(rows, {{"lane", "SG"}, {"lane", "AB"}, {"combine", "min"}}), 2);
  EXPECT_EQ(steps_under({"S12G"}, {{"lane", "S21G"}}), 5);
}

TEST(Rules, KeptTowersAreFreeAndAnEntranceIsTheOnlyOpening) {
  EXPECT_EQ(steps_under({"SWG", "..."}, {{"walls", "0"}}), -1);
  EXPECT_EQ(steps_under({"SWG", "..."}, {{"walls", "0"}, {"keep", ""}}), 4);
  EXPECT_EQ(steps_under({"#.##", "#..#", "####"}, {{"entrance", "border"}}), 2);
  EXPECT_EQ(steps_under({"#.##", "#...", "####"}, {{"entrance", "border"}}), -1);
}

TEST(Rules, ShapesTurnButAreNotMirrored) {
  EXPECT_EQ(parse_tower_kind("tetromino", *make_board(empty_box({1, 1}))).shapes.size(), 19);  // OEIS A001168
  EXPECT_EQ(steps_under({"S.WW", "GWW."}, {{"tower", ".XX/XX."}}), 1);
  EXPECT_EQ(steps_under({"SWW.", "G.WW"}, {{"tower", ".XX/XX."}}), -1);
  EXPECT_EQ(steps_under({"SWW.WW", "G....."}, {{"tower", "1x2:1"}}), -1);
  EXPECT_EQ(steps_under({"SWW.WW", "G....."}, {{"tower", "1x2:1"}, {"tower", "1x1:2"}}), 1);
}

TEST(Rules, DrawnTowersAreSplitAgainAndSurviveJson) {
  Random random(2);
  for (int trial = 0; trial < 150; ++trial) {
    Maze maze = {random_ruled_problem(random, random_size(random, 4, 7), true)};
    maze.layout = no_walls(maze.problem);
    const TowerCatalogue catalogue(maze.problem);
    Tower tower;
    for (int tries = 0; tries < 12; ++tries) {
      Layout built = maze.layout;
      const int piece = random.below(static_cast<int>(catalogue.pieces().size()));
      if (catalogue.place({piece, random.below(maze.problem.size.cells())}, tower) &&
          std::ranges::none_of(tower.cells, [&](Cell cell) { return built.walls[cell] != 0; }))
        built.build(tower);
      if (broken_tower_rule(maze.problem, built).empty()) maze.layout = built;
    }
    if (maze.problem.sales > 0) maze.layout.sold = {0};
    Layout drawn = {maze.layout.walls};
    split_into_towers(maze.problem, drawn);
    ASSERT_EQ(broken_tower_rule(maze.problem, drawn), "") << trial;
    maze.layout = with_start(maze.problem, maze.layout);
    ASSERT_EQ(maze_from_json(parse_json(json_line(maze_to_json(maze)))), maze) << trial;
  }
}

TEST(Rules, BadValuesAreRefusedByName) {
  const std::vector<std::tuple<GridRows, RuleValue, std::string>> cases = {
      {{"S~G"}, {"cost", "~=0"}, "--cost: '0' is no cost"},
      {{"S.G"}, {"cost", "~=2"}, "the map has no '~'"},
      {{"S.G"}, {"tower", "X./.X"}, "torn"},
      {{"S.G"}, {"tower", "17x1"}, "must fit in 16x16"},
      {{"S.G"}, {"lane", "SB"}, "the map has no 'B'"},
      {{"S.G"}, {"diagonal-cost", "sqrt2"}, "add --moves 8"},
      {{"S.G"}, {"fire", "0,3,1"}, "--fire: the column"},
      {{"S.G"}, {"entrance", "border"}, "--entrance is for a box"},
      {{"S.."}, {"fire", "0,0,1"}, "--fire needs a route"},
      {{"S#."}, {"goal", "0,1"}, "is solid"},
      {{"S.G"}, {"start", "0,2"}, "holds 'G' already"},
      {{"S.G"}, {"towers", "2x2"}, "did you mean 'tower'"}};
  for (const auto& entry : cases) {
    EXPECT_THAT(message_of_refusal([&] { maze_from_rows(std::get<0>(entry), {std::get<1>(entry)}); }),
                HasSubstr(std::get<2>(entry)));
  }
}

}  // namespace
}  // namespace longmaze
