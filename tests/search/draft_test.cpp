// Drafts: corridors with walls to spare, which come down to a budget.
#include <gtest/gtest.h>

#include "core/formats/json.hpp"
#include "core/score/reference.hpp"
#include "search/local/landscape.hpp"
#include "search/run/driver.hpp"
#include "search/strategies/breeding.hpp"
#include "tests/support/mazes.hpp"

namespace longmaze {
namespace {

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

TEST(Drafts, ARunMayBeSavedInTheMiddleOfOneAndOfItsThinning) {
  for (const char* moves : {"moves=auto", "moves=barriers"}) {
    const RunSettings settings = {.problem = field_with_stops({{"walls", "24"}}),
                                  .config = tuned("race", {moves, "cycle=4", "drafting=120"}),
                                  .seed = 5};
    longmaze::Run unbroken(settings);
    unbroken.limits.evaluations = 12'000;
    Driver().drive(unbroken);

    auto broken = std::make_unique<longmaze::Run>(settings);
    int saves_in_a_draft = 0;
    int saves_in_a_thinning = 0;
    for (std::int64_t limit = 400; limit <= 12'000; limit += 400) {
      broken->limits.evaluations = limit;
      Driver().drive(*broken);
      const std::string file = json_line(broken->to_json());
      saves_in_a_draft += file.find(R"("has_draft":true)") != std::string::npos;
      saves_in_a_thinning += file.find(R"("is_thinning":true)") != std::string::npos;
      broken = std::make_unique<longmaze::Run>(parse_json(file));
    }
    EXPECT_GT(saves_in_a_draft, 0) << moves;
    EXPECT_GT(saves_in_a_thinning, 0) << moves;
    EXPECT_EQ(broken->to_json()["chains"], unbroken.to_json()["chains"]) << moves;
    EXPECT_GT(unbroken.to_json()["chains"][0]["state"]["best_drafted"].get<Score>(),
              judge(settings.problem, no_walls(settings.problem)).score.value_or(0));
  }
}

}  // namespace
}  // namespace longmaze
