// How budgets are bred: from drafts of corridors with walls to spare, and by grafts and detours in good
// layouts.
#include <gmock/gmock.h>

#include <map>

#include "core/formats/json.hpp"
#include "core/score/reference.hpp"
#include "search/local/gaps.hpp"
#include "search/local/landscape.hpp"
#include "search/run/driver.hpp"
#include "search/strategies/drafter.hpp"
#include "search/strategies/population.hpp"
#include "search/strategies/registry.hpp"
#include "tests/support/mazes.hpp"

namespace longmaze {
namespace {

using testing::Contains;
using testing::ContainsRegex;
using testing::HasSubstr;

Problem field_with_stops(const Rules& rules) {
  GridRows rows(12, std::string(14, '.'));
  rows[0][0] = 'S';
  rows[3][10] = '1';
  rows[4][3] = '2';
  rows[9][3] = '3';
  rows[9][11] = 'G';
  rows[6][7] = '#';
  return maze_from_rows(rows, rules).problem;
}

TEST(Drafts, AreForAFairBudgetOfPlainWallsOnAMapOfCorridors) {
  EXPECT_TRUE(takes_drafts(field_with_stops({{"walls", "24"}})));
  EXPECT_TRUE(takes_drafts(field_with_stops({{"walls", "24"}, {"grid", "hex"}})));
  EXPECT_TRUE(takes_drafts(field_with_stops({{"walls", "24"}, {"moves", "8"}, {"corners", "one"}})));
  EXPECT_TRUE(takes_drafts(field_with_stops({{"walls", "24"}, {"moves", "8"}})));
  EXPECT_TRUE(takes_drafts(field_with_stops({{"walls", "24"}, {"fire", "4,4,3"}})));
  EXPECT_FALSE(takes_drafts(field_with_stops({})));
  EXPECT_FALSE(takes_drafts(field_with_stops({{"walls", "3"}})));
  EXPECT_FALSE(takes_drafts(field_with_stops({{"walls", "24"}, {"tower", "2x1"}})));
  EXPECT_FALSE(takes_drafts(field_with_stops({{"walls", "24"}, {"tower", "1x1,range=2,damage=1"}})));
}

TEST(Drafts, TakeSeveralPlansInTurn) {
  const Problem problem = field_with_stops({{"walls", "24"}});
  Drafter drafter(problem, 40, 5);
  const Problem unlimited = without_limits(problem);
  const PlanNamer namer(unlimited);
  std::map<std::uint32_t, int> taken;
  for (int draft = 1; draft <= 24; ++draft) {
    drafter.begin(scramble(draft));
    std::int64_t evaluations = 0;
    while (drafter.is_busy()) evaluations += drafter.advance(1000);
    EXPECT_EQ(evaluations, drafter.length_of(draft));
    const Layout layout = drafter.take();
    EXPECT_GT(judge(unlimited, layout).score, 2 * *judge(problem, no_walls(problem)).score);
    ++taken[namer.name_of(layout)];
  }
  EXPECT_GE(taken.size(), 4U);
  for (const auto& [name, times] : taken) EXPECT_LE(times, 12);
}

TEST(Drafts, AWalkWithSpareWallsHasNoResultUntilTheyAreGone) {
  const Problem problem = field_with_stops({{"walls", "20"}});
  for (const char* moves : {"auto", "barriers"}) {
    const auto landscape = make_landscape(problem, moves);
    landscape->assign(no_walls(problem));
    std::uint64_t ticket = 0;
    int most_walls = 0;
    for (int spare = 15; spare >= -10; --spare) {
      landscape->allow_spare_walls(std::max(spare, 0));
      for (int step = 0; step < (spare == 15 ? 8000 : 300); ++step) {
        if (!landscape->propose(ticket++)) continue;
        const auto outcome = landscape->evaluate(landscape->standing().value - value_per_step);
        if (!outcome) continue;
        landscape->apply(*outcome);
        most_walls = std::max(most_walls, landscape->layout().wall_count());
        ASSERT_EQ(judge(problem, landscape->layout()).score.value_or(blocked), outcome->score) << moves;
      }
    }
    EXPECT_GT(most_walls, 27) << moves;
    EXPECT_LE(landscape->layout().wall_count(), 23) << moves;
  }
}

// One gap is left for all four legs, so each wall that lengthens the barrier brings far more than its share.
TEST(Budgets, AWalkKeepsComingBackToThemWhereEveryWallPays) {
  GridRows rows(30, std::string(7, '.'));
  rows[0] = "S2.#.13";
  rows[1] = "G..#...";
  const Problem problem = maze_from_rows(rows, {{"walls", "6"}}).problem;
  const auto landscape = make_landscape(problem, "auto");
  landscape->assign(no_walls(problem));
  int steps_within = 0;
  for (std::uint64_t ticket = 0; ticket < 60'000; ++ticket) {
    const auto outcome = landscape->propose(ticket)
                             ? landscape->evaluate(landscape->standing().value - value_per_step)
                             : std::nullopt;
    if (outcome) landscape->apply(*outcome);
    steps_within += ticket >= 30'000 && landscape->standing().score != blocked;
  }
  EXPECT_GT(steps_within, 6000);
}

/// Saves and loads a run every few evaluations, which must change nothing. Returns the files.
std::vector<std::string> files_of_a_broken_run(const RunSettings& settings) {
  constexpr std::int64_t evaluations = 12'000;
  longmaze::Run unbroken(settings);
  unbroken.limits.evaluations = evaluations;
  Driver().drive(unbroken);

  auto broken = std::make_unique<longmaze::Run>(settings);
  std::vector<std::string> files;
  for (std::int64_t limit = 400; limit <= evaluations; limit += 400) {
    broken->limits.evaluations = limit;
    Driver().drive(*broken);
    broken = std::make_unique<longmaze::Run>(parse_json(files.emplace_back(json_line(broken->to_json()))));
  }
  EXPECT_EQ(broken->to_json()["chains"], unbroken.to_json()["chains"]);
  return files;
}

TEST(Drafts, ARunMayBeSavedInTheMiddleOfOneAndOfItsThinning) {
  const Problem problem = field_with_stops({{"walls", "24"}});
  for (const auto& [moves, tries] : {std::pair("moves=auto", "tries=1"), {"moves=barriers", "tries=30"}}) {
    SCOPED_TRACE(moves);
    const std::vector<std::string> files = files_of_a_broken_run(
        {.problem = problem, .config = tuned("race", {moves, tries, "cycle=4", "drafting=120"}), .seed = 5});
    EXPECT_THAT(files, Contains(HasSubstr(R"("is_trying":true)")));
    EXPECT_THAT(files, Contains(HasSubstr(R"("is_thinning":true)")));
    EXPECT_GT(parse_json(files.back())["chains"][0]["state"]["best_drafted"].get<Score>(),
              judge(problem, no_walls(problem)).score.value_or(0));
  }
}

TEST(Grafts, ARunMayBeSavedWhileOneHeals) {
  for (const Rules& rules :
       {Rules{{"walls", "24"}}, Rules{{"walls", "9"}, {"tower", "2x2:3"}, {"tower", "2x1"}}, Rules{}}) {
    const Config config = tuned("race", {"cycle=3", "grafting=0.6"});
    EXPECT_THAT(files_of_a_broken_run({.problem = field_with_stops(rules), .config = config, .seed = 2}),
                Contains(HasSubstr(R"("job":0)")));
  }
}

TEST(Grafts, ARaceShowsRunnersUpThatAreLegalAndDiffer) {
  const Problem problem = field_with_stops({{"walls", "24"}});
  const Config config = tuned("race", {"cycle=3"});
  const auto race = find_strategy("race").make({.problem = problem, .config = config, .seed = 1});
  Random random(1);
  EXPECT_EQ(race->runner_up(random).score, blocked);
  for (std::int64_t left = 20'000; left > 0;) left -= race->advance(left);
  int below_best = 0;
  for (int draw = 0; draw < 30; ++draw) {
    const Scored other = race->runner_up(random);
    ASSERT_EQ(judge(problem, other.layout).score, other.score);
    below_best += other.score < race->best_score();
  }
  EXPECT_GT(below_best, 0);
}

TEST(Grafts, AnEliteKeepsOneOfTwinsAndTheBestOfOthers) {
  const auto scored = [](Score score, const char* row) {
    return Scored{score, maze_from_rows({row}, {{"start", "0,0"}}).layout};
  };
  const Problem box = maze_from_rows({"............."}).problem;
  Population elite(box, 0.5);
  elite.admit(scored(5, ".WWWW........"), 2);
  elite.admit(scored(6, ".WWW.W......."), 2);
  EXPECT_EQ(elite.size(), 1);
  EXPECT_EQ(elite.best_score(), 6);
  elite.admit(scored(3, ".........WWWW"), 2);
  elite.admit(scored(4, "......WWWW..."), 2);
  elite.admit(scored(2, ".W..W..W...W."), 2);
  Random random(1);
  const Scored& best = elite.parent(40, random);
  EXPECT_EQ(best.score, 6);
  EXPECT_EQ(elite.relative(best, 40, random).score, 4);
}

TEST(Grafts, RoutesOnTwoSidesOfARockAreNoTwins) {
  const auto maze = [](const char* above, const char* below) {
    return maze_from_rows({above, "S.#.G", below});
  };
  const Problem problem = maze("..W..", ".....").problem;
  Population elite(problem, 100);
  elite.admit(judged(problem, maze("..W..", ".....").layout), 5);
  elite.admit(judged(problem, maze(".W...", ".....").layout), 5);
  EXPECT_EQ(elite.size(), 1);
  elite.admit(judged(problem, maze(".....", "..W..").layout), 5);
  EXPECT_EQ(elite.size(), 2);
}

TEST(Detours, CloseAGapForGoodAndChangeNothingBeyondTheirSite) {
  GridRows rows(15, std::string(24, '.'));
  for (std::size_t row = 1; row < rows.size(); row += 2) {
    std::ranges::fill(rows[row], 'W');
    (row % 4 == 1 ? rows[row].back() : rows[row].front()) = '.';
  }
  rows[0][0] = 'S';
  rows[14][5] = 'G';
  const auto [problem, host] = maze_from_rows(rows, {{"walls", "161"}});
  GapCloser closer(problem);
  const auto landscape = make_landscape(problem, "auto");
  Random random(1);
  int made = 0;
  for (int trial = 0; trial < 20; ++trial) {
    const std::optional<Detour> detour = closer.detour_in(host, random);
    if (!detour) continue;
    EXPECT_TRUE(judge(without_limits(problem), detour->layout).score);
    landscape->assign(detour->layout);
    landscape->confine_to(detour->site);
    for (int step = 0; step < 1000; ++step) {
      if (!landscape->propose(random.next())) continue;
      const auto outcome = landscape->evaluate(0);
      if (outcome) landscape->apply(*outcome);
      made += outcome.has_value();
    }
    Layout outside = landscape->layout();
    for (const Cell cell : detour->site) outside.walls[cell] = host.walls[cell];
    EXPECT_EQ(outside.wall_count(), host.wall_count() + 1);
    EXPECT_TRUE(std::ranges::equal(outside.walls, host.walls, std::greater_equal()));
    EXPECT_FALSE(judge(without_limits(problem), outside).score);
  }
  EXPECT_GT(made, 500);
}

TEST(Detours, ARunMayBeSavedInTheMiddleOfOne) {
  const Config config = tuned("race", {"cycle=3", "grafting=0.9", "detours=90"});
  for (const char* grid : {"square", "hex"}) {
    const Problem problem = field_with_stops({{"walls", "24"}, {"grid", grid}});
    EXPECT_THAT(files_of_a_broken_run({.problem = problem, .config = config, .seed = 2}),
                Contains(ContainsRegex(R"("site":\[[0-9])")));
  }
}

// Loading has the reference scorer confirm each layout's score.
TEST(Estimates, NeverBecomeResults) {
  Random random(4);
  for (int trial = 0; trial < 6; ++trial) {
    Problem problem = field_with_stops({{"walls", "8"},
                                        {"moves", "8"},
                                        {"corners", trial % 2 == 0 ? "one" : "both"},
                                        {"diagonal-cost", "sqrt2"}});
    for (int rocks = 0; rocks < 20; ++rocks) {
      if (const Cell cell = random.between(15, 160); problem.takes_wall(cell))
        problem.terrain[cell] = Terrain::rock;
    }
    ASSERT_TRUE(make_landscape(problem, "barriers")->estimates());
    const Config config = tuned("race", {"moves=barriers", "cycle=20", "grafting=0.3"});
    const Json file =
        parse_json(files_of_a_broken_run({.problem = problem, .config = config, .seed = trial}).back());
    const Scored best = longmaze::Run(file).result().best;
    EXPECT_EQ(judge(problem, best.layout).score, best.score);
  }
}

}  // namespace
}  // namespace longmaze
