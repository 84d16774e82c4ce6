// How budgets are bred: from drafts of corridors with walls to spare, and by grafts between good layouts.
#include <gmock/gmock.h>

#include "core/formats/json.hpp"
#include "core/score/reference.hpp"
#include "search/local/landscape.hpp"
#include "search/run/driver.hpp"
#include "search/strategies/breeding.hpp"
#include "search/strategies/population.hpp"
#include "search/strategies/registry.hpp"
#include "tests/support/mazes.hpp"

namespace longmaze {
namespace {

using testing::Contains;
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
  EXPECT_FALSE(takes_drafts(field_with_stops({})));
  EXPECT_FALSE(takes_drafts(field_with_stops({{"walls", "3"}})));
  EXPECT_FALSE(takes_drafts(field_with_stops({{"walls", "24"}, {"tower", "2x1"}})));
  EXPECT_FALSE(takes_drafts(field_with_stops({{"walls", "24"}, {"moves", "8"}})));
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
  for (const char* moves : {"moves=auto", "moves=barriers"}) {
    SCOPED_TRACE(moves);
    const std::vector<std::string> files = files_of_a_broken_run(
        {.problem = problem, .config = tuned("race", {moves, "cycle=4", "drafting=120"}), .seed = 5});
    EXPECT_THAT(files, Contains(HasSubstr(R"("has_draft":true)")));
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
                Contains(HasSubstr(R"("is_healing":true)")));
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
  Population elite(0.5);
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

}  // namespace
}  // namespace longmaze
