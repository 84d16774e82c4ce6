// Trunks, strokes and coarse maps, from which the plans of large mazes come.
#include <gtest/gtest.h>

#include "core/score/reference.hpp"
#include "search/copies/coarse.hpp"
#include "search/local/landscape.hpp"
#include "search/local/stroke_canvas.hpp"
#include "search/local/trunk.hpp"
#include "search/run/driver.hpp"
#include "search/strategies/windings.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/reading.hpp"

namespace longmaze {
namespace {

Problem open_field(Size size, const Rules& rules) {
  return maze_from_rows(GridRows(size.height, std::string(size.width, '.')), rules).problem;
}

TEST(Plans, ATrunkIsWalkedByEveryLeg) {
  GridRows rows(14, std::string(16, '.'));
  rows[0][0] = 'S';
  rows[3][12] = '1';
  rows[4][3] = '2';
  rows[10][3] = '3';
  rows[10][12] = 'G';
  for (const Rules& rules : {Rules(), Rules{{"tower", "2x2"}}, Rules{{"tower", "tetromino"}}}) {
    const Problem problem = maze_from_rows(rows, rules).problem;
    Random random(3);
    std::ptrdiff_t most_passes = 0;
    for (int trial = 0; trial < 10; ++trial) {
      const Verdict verdict = judge(problem, trunk_layout(problem, 40, random).value_or(no_walls(problem)));
      ASSERT_TRUE(verdict.score) << verdict.failure;
      const std::vector<Cell> path = verdict.path();
      for (const Cell cell : path) most_passes = std::max(most_passes, std::ranges::count(path, cell));
    }
    EXPECT_EQ(most_passes, 4) << rule_words(rules);
  }
}

// The way from S to G passes north or south of 1, which hangs on a side corridor.
TEST(Plans, AreNamedByTheSidesOfStopsAndNotByDetails) {
  const auto name_of = [](const GridRows& rows) {
    const auto [problem, layout] = maze_from_rows(rows);
    EXPECT_TRUE(judge(problem, layout).score);
    return PlanNamer(problem).name_of(layout);
  };
  const std::uint32_t north = name_of({".......", ".WW.WW.", "SWW1WWG", "WWWWWWW", "WWWWWWW"});
  EXPECT_EQ(name_of({".......", ".WWWWW.", "SWW1WWG", ".WW.WWW", "....WWW"}), north);
  EXPECT_NE(name_of({"WWWWWWW", "WWWWWWW", "SWW1WWG", ".WW.WW.", "......."}), north);
}

TEST(Plans, OneThatIsHeldOutlastsTheHeat) {
  GridRows rows(20, std::string(20, '.'));
  rows[4] = "..S......3.......G..";
  rows[15] = "...1......2.....4...";
  for (const char* grid : {"square", "hex"}) {
    const Problem problem = maze_from_rows(rows, {{"grid", grid}}).problem;
    const PlanNamer namer(problem);
    std::array<int, 2> lost{};  // free, and held
    for (int trial = 0; trial < 40; ++trial) {
      Random random(trial / 2);
      const std::unique_ptr<Landscape> trees = make_tree_landscape(problem);
      trees->assign(trees->random_layout(random));
      trees->hold_plan(trial % 2 == 1);
      const std::uint32_t first = namer.name_of(trees->layout());
      for (int step = 0; step < 2000; ++step) {
        const Value floor = trees->standing().value - 8 * value_per_step;
        const auto outcome = trees->propose(random.next()) ? trees->evaluate(floor) : std::nullopt;
        if (outcome) trees->apply(*outcome);
      }
      ASSERT_EQ(judge(problem, trees->layout()).score, trees->standing().score);
      lost[trial % 2] += namer.name_of(trees->layout()) != first;
    }
    EXPECT_LT(2 * lost[1], lost[0]) << grid;
  }
}

TEST(Plans, StopsThatTouchHaveNoTrunk) {
  const Problem problem = maze_from_rows({"S....", ".1...", "....G"}, {{"moves", "8"}}).problem;
  Random random(1);
  for (int trial = 0; trial < 20; ++trial) {
    // Only a try that leaves the first leg out can find a cut, and then that leg stays one step long.
    const std::optional<Layout> trunk = trunk_layout(problem, INT32_MAX, random);
    EXPECT_EQ(judge(problem, trunk.value_or(no_walls(problem))).legs.front().length, 1);
  }
}

TEST(Plans, AStrokeThatGrowsOutwardsKeepsItsCells) {
  Random random(1);
  for (int trial = 0; trial < 400; ++trial) {
    Problem problem = empty_box({12, 12});
    problem.moves = trial % 2 == 0 ? Moves::four : Moves::eight;
    const StrokePen pen(problem);
    const auto cells_of = [&](const Stroke& stroke) {
      CellRuns runs;
      pen.draw(stroke, runs);
      Cells cells(runs.cells().begin(), runs.cells().end());
      std::ranges::sort(cells);
      return cells;
    };
    Stroke stroke;
    for (Offset& end : stroke.ends) end = {random.between(1, 10), random.between(1, 10)};
    if (stroke.ends[0] == stroke.ends[1]) continue;
    const Cells before = cells_of(stroke);
    const int end = random.below(2);
    stroke.ends[end] = stroke.ends[end] + pen.outwards(stroke, end);
    ASSERT_EQ(cells_of(stroke).size(), before.size() + 1) << trial;
    ASSERT_TRUE(std::ranges::includes(cells_of(stroke), before)) << trial;
  }
}

/// Walks along each stroke, cell by cell.
CellFlags walls_of(const Problem& problem, const std::vector<Stroke>& strokes) {
  const StrokePen pen(problem);
  CellFlags walls(problem.size.cells());
  for (const Stroke& stroke : strokes) {
    for (Offset here = stroke.ends[0];; here = here + pen.heading(here, stroke.ends[1])) {
      const Cell cell = problem.size.cell(here.rows, here.columns);
      walls[cell] = problem.takes_wall(cell);
      if (here == stroke.ends[1]) break;
    }
  }
  return walls;
}

TEST(Plans, ACanvasFindsTheWallsInWhichTwoListsOfStrokesDiffer) {
  Random random(4);
  Problem problem = random_route_map(random, {30, 17});
  for (const Moves moves : {Moves::four, Moves::eight}) {
    problem.moves = moves;
    StrokeCanvas canvas(problem);
    canvas.clear();
    std::vector<Stroke> drawn;
    for (int round = 0; round < 300; ++round) {
      std::vector<Stroke> next = drawn;
      next.resize(random.between(0, 8));
      for (Stroke& stroke : next) {
        if (random.percent(40)) stroke.ends[random.below(2)] = {random.below(17), random.below(30)};
      }
      CellFlags walls = walls_of(problem, drawn);
      canvas.redraw(drawn, next);
      for (const Cell cell : canvas.flips()) walls[cell] ^= 1;
      ASSERT_EQ(walls, walls_of(problem, next)) << round;
      ASSERT_EQ(canvas.walls(), std::ranges::count(walls, 1)) << round;
      random.percent(50) ? canvas.undo() : drawn.swap(next);
    }
  }
}

TEST(Plans, AnEnlargedLayoutIsBlockedJustIfTheCoarseOneIs) {
  Random random(2);
  int blocked_layouts = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const int scale = random.between(2, 5);
    const Size size = random_size(random, 20, 34);
    const Problem problem =
        open_field(size, {{"start", fmt::format("{},0", random.below(size.height))},
                          {"goal", fmt::format("{},{}", random.below(size.height), size.width - 1)}});
    const Problem coarse = *coarse_problem(problem, scale);
    const Layout layout = random_layout(random, coarse, 30);
    const bool is_blocked = !judge(coarse, layout).score;
    ASSERT_EQ(!judge(problem, enlarged(problem, scale, {coarse, layout})).score, is_blocked) << trial;
    blocked_layouts += is_blocked ? 1 : 0;
  }
  EXPECT_GT(blocked_layouts, 30);
  EXPECT_LT(blocked_layouts, 270);
}

TEST(Plans, TwoMarksInOneSquareLeaveNoCoarseMap) {
  EXPECT_FALSE(coarse_problem(open_field({12, 12}, {{"start", "0,0"}, {"goal", "2,2"}}), 3));
  EXPECT_TRUE(coarse_problem(open_field({12, 12}, {{"start", "0,0"}, {"goal", "2,3"}}), 3));
}

// A wall in a diagonal barrier can add two steps, and one in a straight barrier only one.
TEST(Plans, AHugeFieldSoonGetsDiagonalBarriers) {
  const Problem problem = open_field({200, 160}, {{"start", "80,0"}, {"goal", "80,199"}, {"walls", "1200"}});
  longmaze::Run run({.problem = problem, .config = Config(), .seed = 1});
  run.limits = {.evaluations = 100'000, .target = 1900};
  Driver().drive(run);
  EXPECT_GE(run.result().best.score, 1900);
}

}  // namespace
}  // namespace longmaze
