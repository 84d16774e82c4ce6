#include <gtest/gtest.h>

#include "core/formats/json.hpp"
#include "core/formats/pathery_code.hpp"
#include "core/score/reference.hpp"
#include "search/local/landscape.hpp"
#include "search/run/driver.hpp"
#include "search/strategies/registry.hpp"
#include "tests/support/mazes.hpp"

namespace longmaze {
namespace {

using SearchRun = Run;  // inside a test, GoogleTest's own Run hides the name

Result searched(const Problem& problem, const std::string& strategy, std::int64_t evaluations,
                std::optional<double> target = {}) {
  Run run({.problem = problem, .config = Config(strategy), .seed = 1});
  run.limits = {.evaluations = evaluations, .target = target};
  Driver().drive(run);
  return run.result();
}

/// A solvable problem: in turn a box, a route map and a Pathery map, some with a budget or 8 moves. From
/// trial 100 on, any mix of rules.
Problem assorted_problem(Random& random, int trial) {
  if (trial >= 100) {
    Problem problem = random_ruled_problem(random, random_size(random, 5, 10));
    if (trial % 2 == 1 && !problem.border_entrance)
      problem.wall_budget = random.below(trial % 4 == 1 ? 5 : 50);
    return problem;
  }
  while (true) {
    const Size size = random_size(random, 6, 11);
    Problem problem = trial % 3 == 0   ? random_box(random, size, 10)
                      : trial % 3 == 1 ? random_route_map(random, size)
                                       : random_pathery_map(random, size);
    if (trial / 3 % 2 == 1) problem.wall_budget = random.below(9);
    if (trial / 6 % 3 == 2 && !problem.pathery) problem.moves = static_cast<Moves>(random.between(1, 2));
    if (judge(problem, no_walls(problem)).score) return problem;
  }
}

bool strategy_fits(const std::string& strategy, const Problem& problem) {
  try {
    const Run run({.problem = problem, .config = Config(strategy)});
    return true;
  } catch (const InputError&) {
    return false;
  }
}

/// All that a run file holds, but for the clock, the limits and the result, which an earlier stop may have
/// raised.
Json course_of(const Run& run) {
  Json file = run.to_json();
  for (const char* key :
       {"seconds", "trace", "limits", "score", "grid", "towers", "tower_entries", "solution", "proven"})
    file.erase(key);
  return file;
}

TEST(Landscapes, EveryMoveLeadsWhereTheReferenceScorerSays) {
  Random random(1);
  for (int trial = 0; trial < 150; ++trial) {
    const Problem problem = assorted_problem(random, trial);
    if (problem.border_entrance) continue;
    const char* moves = trial >= 100 && trial % 3 == 0 ? "barriers"
                        : trial / 18 == 3              ? "flips"
                        : trial / 18 == 4              ? "barriers"
                                                       : "auto";
    const auto landscape = make_landscape(problem, moves);
    landscape->assign(landscape->random_layout(random));
    for (std::uint64_t ticket = 0; ticket < 1200; ++ticket) {
      if (!landscape->propose(ticket)) continue;
      const std::optional<Standing> outcome = landscape->evaluate(
          landscape->standing().value - random.below(3) * value_per_step * problem.unit());
      if (!outcome) continue;
      landscape->apply(*outcome);
      ASSERT_EQ(landscape->standing().score, outcome->score);
      ASSERT_EQ(judge(problem, landscape->layout()).score.value_or(blocked), outcome->score) << trial;
    }
  }
}

TEST(Runs, SavingLoadingAndThreadsDoNotChangeTheCourse) {
#ifdef __SANITIZE_ADDRESS__
  constexpr int stride = 5;  // all trials would take minutes, and these still have each kind of problem
#else
  constexpr int stride = 1;
#endif
  Random random(2);
  for (int trial = 0; trial < 30; trial += stride) {
    const Problem problem = assorted_problem(random, trial < 18 ? trial : 100 + trial);
    for (const StrategyKind& kind : strategy_kinds()) {
      if (!strategy_fits(kind.name, problem) || kind.name == "mix") continue;  // auto runs that
      RunSettings settings = {.problem = problem, .config = Config(kind.name), .seed = trial, .workers = 2};
      // Short cycles bring every phase into a short run.
      for (const char* key : {"cycle", "plateau", "draft", "fill"}) {
        if (settings.config.settings().contains(key)) settings.config.set(fmt::format("{}=5", key));
      }
      if (settings.config.settings().contains("drafting")) settings.config.set("drafting=60");
      if (kind.name == "grow") settings.config.set("polish=5");
      SearchRun unbroken(settings);
      unbroken.limits.evaluations = 12'001;
      Driver().drive(unbroken);

      auto broken = std::make_unique<SearchRun>(settings);
      for (std::int64_t limit = 0; limit < 12'001;
           broken = std::make_unique<SearchRun>(parse_json(json_line(broken->to_json())))) {
        broken->limits.evaluations = limit = std::min<std::int64_t>(limit + random.between(1, 6000), 12'001);
        Driver{.threads = random.between(1, 2)}.drive(*broken);
      }
      ASSERT_EQ(course_of(*broken), course_of(unbroken)) << kind.name << " in trial " << trial;
    }
  }
}

TEST(Runs, AMixOfBarriersCorridorsAndWallsResumesExactly) {
  Random random(5);
  // The last has a coarse copy.
  for (const auto& [side, walls] : {std::pair(17, 40), std::pair(17, 120), std::pair(125, 200)}) {
    Problem problem =
        maze_from_rows(GridRows(side, std::string(side, '.')), {{"start", "1,1"}, {"goal", "9,12"}}).problem;
    problem.wall_budget = walls;
    SearchRun unbroken({.problem = problem, .config = Config(), .seed = 3, .workers = 2});
    auto broken = std::make_unique<SearchRun>(unbroken.to_json());
    ASSERT_EQ(unbroken.settings().config.strategy(), "mix");
    const int length = side < 100 ? 100'000 : 10'000;
    unbroken.limits.evaluations = length;
    Driver().drive(unbroken);
    for (std::int64_t limit = 0; limit < length; broken = std::make_unique<SearchRun>(broken->to_json())) {
      broken->limits = {.evaluations = limit =
                            std::min<std::int64_t>(limit + random.below(length / 3), length)};
      Driver{.threads = 2}.drive(*broken);
    }
    EXPECT_EQ(course_of(*broken), course_of(unbroken));
  }
}

TEST(Runs, LocalSearchesReachPublishedOptima) {
  EXPECT_EQ(searched(empty_box({9, 9}), "anneal", 5'000'000, 52).best.score, 52);  // OEIS A331968
  for (const char* strategy : {"climb", "restart"})
    EXPECT_EQ(searched(empty_box({6, 6}), strategy, 2'000'000, 23).best.score, 23);
  Problem kings = empty_box({8, 8});
  kings.moves = Moves::eight;
  EXPECT_EQ(searched(kings, "anneal", 20'000'000, 31).best.score, 31);  // OEIS A357501
}

TEST(Runs, ARunGoesOnAlikeWhereThereIsNoCorridorToFill) {
  RunSettings settings = {
      .problem = maze_from_rows({".........", "S...G...S", ".........", "........."}).problem,
      .config = Config("grow")};
  settings.config.set("draft=1");
  SearchRun unbroken(settings);
  unbroken.limits.evaluations = 2000;
  Driver().drive(unbroken);
  SearchRun resumed(unbroken.to_json());
  for (SearchRun* run : {&unbroken, &resumed}) {
    run->limits.evaluations = 6000;
    Driver().drive(*run);
  }
  EXPECT_EQ(course_of(resumed), course_of(unbroken));
}

TEST(Runs, AFirstLayoutThatStartsOnTheGoalLeavesASoundFile) {
  const Problem problem = maze_from_rows({"G..", "..."}).problem;
  const SearchRun run(
      {.problem = problem, .config = Config("anneal"), .first = Layout{no_walls(problem).walls, 0}});
  EXPECT_EQ(SearchRun(run.to_json()).best_score(), 3);
}

TEST(Runs, WithoutWallsTheOnlyLayoutIsProven) {
  Problem problem = maze_from_rows({"S.1", "G.."}).problem;
  problem.wall_budget = 0;
  EXPECT_EQ(searched(problem, "auto", 100).upper_bound, 5);
}

TEST(Runs, AutoHasAGoodSnakeBeforeItsProofIsDone) {
  const Result result = searched(empty_box({14, 14}), "auto", 100'000);
  EXPECT_FALSE(result.proven());
  EXPECT_GE(result.best.score, 100);  // the box without walls scores 26
}

TEST(Runs, OnlyAutoStopsAtAProvenOptimum) {
  for (const char* strategy : {"auto", "sweep"}) {
    SearchRun run({.problem = empty_box({7, 7}), .config = Config(strategy)});
    run.limits.evaluations = 300'000;
    EXPECT_EQ(Driver().drive(run), run.settings().automatic ? Ending::optimum : Ending::evaluations);
    EXPECT_TRUE(run.result().proven());
    EXPECT_EQ(run.best_score(), 32);
  }
}

TEST(Runs, TwoWallsArePlacedAsWellAsBruteForcePlacesThem) {
  Random random(3);
  for (int trial = 0; trial < 6; ++trial) {
    Problem problem = assorted_problem(random, 1 + trial % 2);
    problem.wall_budget = 2;
    std::optional<Score> best = judge(problem, no_walls(problem)).score;
    for (Cell one = 0; one < problem.size.cells(); ++one) {
      for (Cell other = 0; other <= one; ++other) {
        Layout layout = no_walls(problem);
        layout.walls[one] = layout.walls[other] = 1;
        best = std::max(best, judge(problem, layout).score);
      }
    }
    EXPECT_EQ(searched(problem, "auto", 300'000, best).best.score, best);
  }
}

TEST(Runs, EveryWallOfAResultIsNeeded) {
  Random random(4);
  for (int trial = 1; trial < 12; ++trial) {
    const Problem problem = trial == 6 ? random_route_map(random, {40, 30}) : assorted_problem(random, trial);
    if (problem.kind() == Kind::box && !problem.wall_budget) continue;
    Scored best = searched(problem, "anneal", 20'000).best;
    for (std::uint8_t& wall : best.layout.walls) {
      if (wall == 0) continue;
      wall = 0;
      ASSERT_LT(judge(problem, best.layout).score, best.score) << trial;
      wall = 1;
    }
  }
}

TEST(Runs, AWallCanOpenTheWayPastATeleportWithNoExit) {
  const Problem problem = parse_pathery_code("5.3.2.Trap...:,s1.1,t1.1,f1.");
  ASSERT_FALSE(judge(problem, no_walls(problem)).score);
  EXPECT_EQ(searched(problem, "auto", 20'000).best.score, 8);
}

}  // namespace
}  // namespace longmaze
