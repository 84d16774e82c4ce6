#include "core/score/reference.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/program.hpp"

namespace longmaze {
namespace {

using testing::HasSubstr;

class DesignTools : public ProgramTest {
 protected:
  DesignTools() {
    write("field.txt", "S....\n.....\n....G\n");
    write("maze.txt", "SW...\n.W.W.\n...WG\n");
  }
};

/// By the number of walls: the best score of the field with at most so many.
std::vector<Score> best_scores_of_field() {
  Maze maze = maze_from_rows({"S....", ".....", "....G"});
  std::vector<Score> best(14);
  for (unsigned set = 0; set < 1U << 13; ++set) {
    for (Cell cell = 1; cell <= 13; ++cell) maze.layout.walls[cell] = set >> (cell - 1) & 1;
    const Score score = judge(maze).score.value_or(0);
    for (Score& entry : std::span(best).subspan(std::popcount(set))) entry = std::max(entry, score);
  }
  return best;
}

TEST_F(DesignTools, TheCurveHoldsTheBestScoreAndItsMazeForEachBudget) {
  const std::vector<Score> best = best_scores_of_field();
  const Json budgets =
      run_json("curve field.txt --walls 0-5 --evals 1e5 --seed 1 --workers 1 --out curve")["budgets"];
  ASSERT_EQ(budgets.size(), 6);
  for (int walls = 0; const Json& point : budgets) {
    EXPECT_EQ(point["walls"], walls);
    EXPECT_EQ(point["score"], best[walls]);
    EXPECT_EQ(point["proven"], true);
    EXPECT_EQ(point["upper_bound"], best[walls]);
    EXPECT_EQ(run_json(fmt::format("score curve/walls-{}.json", walls))["score"], best[walls]);
    EXPECT_THAT(read("curve/curve.csv"), HasSubstr(fmt::format("\n{},{},", walls, best[walls])));
    ++walls;
  }
  EXPECT_THAT(read("curve/curve.svg"), HasSubstr("budget"));
  expect_refusal("curve field.txt --walls 1-2 --out curve", "--force");
}

TEST_F(DesignTools, AStarvedCurveStillNeverFallsAndRepeats) {
  const auto scores = [&](int threads) {
    std::vector<double> found;
    const Json curve = run_json(fmt::format(
        "curve two-lanes --walls 1,4-20:4 --evals 900 --seed 2 --workers 2 --threads {} --force --out c",
        threads));
    for (const Json& point : curve["budgets"]) found.push_back(point["score"]);
    EXPECT_EQ(curve["budgets"].back()["proven"], false);
    return found;
  };
  const std::vector<double> found = scores(1);
  EXPECT_EQ(found.size(), 6);
  EXPECT_TRUE(std::ranges::is_sorted(found));
  EXPECT_EQ(found, scores(2));
}

TEST_F(DesignTools, BadBudgetsAreRefused) {
  expect_refusal("curve field.txt", "--walls");
  for (const char* budgets : {"5-1", "1-", "a", "1-2-3", "1-9:0", "1-5000"})
    expect_refusal(fmt::format("curve field.txt --walls {}", budgets), "--walls");
}

TEST_F(DesignTools, TheOrderIsPrintedAndDrawn) {
  const Json rounds = run_json("order maze.txt --per-round 3 --out plan.svg")["rounds"];
  ASSERT_EQ(rounds.size(), 2);
  EXPECT_EQ(rounds[0]["towers"].size(), 3);
  EXPECT_EQ(rounds[1]["score"], 10);
  EXPECT_THAT(read("plan.svg"), HasSubstr(R"(fill="#ffffff">2<)"));
  run_json("order maze.txt --out plan.json");
  EXPECT_EQ(run_json("score plan.json")["score"], 10);
  expect_refusal("order field.txt", "no towers");
  expect_refusal("order maze.txt --walls 2", "illegal");
}

TEST_F(DesignTools, ResultsCurvesAndOrdersTellOfGoldAndGuns) {
  const std::string field = "field.txt --tower 1x1 --tower 1x1,price=4,range=1.5,damage=2,mark=A ";
  const Json found = run_json("search " + field + "--gold 11 --evals 2e4 --seed 1 --out armed.json");
  int gold = 0;
  for (const Json& entry : found["tower_entries"]) gold += entry == 1 ? 4 : 1;
  EXPECT_EQ(found["gold"], gold);
  double damage = 0;
  for (const Json& gun : found["guns"]) damage += gun["damage"].get<double>();
  EXPECT_EQ(found["score"], damage);
  EXPECT_THAT(run("score armed.json").out, HasSubstr("Tower A at row"));

  const Json rounds = run_json("order armed.json --per-round 4g,1g,3g --evals 500")["rounds"];
  EXPECT_EQ(rounds[0]["tower_entries"], Json::array({1}));
  EXPECT_GT(rounds[0]["score"], 0);
  EXPECT_LE(rounds[1]["gold"], 1);
  EXPECT_EQ(rounds.back()["score"], found["score"]);
  expect_refusal("order armed.json --per-round 4g,2", "--per-round");

  const Json budgets =
      run_json("curve " + field + "--gold 3,4,8 --walls 5 --evals 2e4 --seed 1 --out c")["budgets"];
  EXPECT_EQ(budgets[0]["score"], 0);
  EXPECT_GT(budgets[2]["score"], budgets[1]["score"]);
  EXPECT_EQ(run_json("score c/gold-8.json")["score"], budgets[2]["score"]);
}

TEST_F(DesignTools, ValuesAreShownAndExported) {
  EXPECT_EQ(run_json("score maze.txt --values")["values"],
            parse_json("[[null,-4,null,null,null],[null,-2,null,-2,null],[null,null,null,-4,null]]"));
  EXPECT_THAT(run("score maze.txt --values").out, HasSubstr("  1:  x -2  x -2  x"));
  EXPECT_EQ(run("export maze.txt --values --out -").out, ",-4,,,\n,-2,,-2,\n,,,-4,\n");
  EXPECT_THAT(run("export maze.txt --values --out - --format svg").out, HasSubstr(">-4<"));
  expect_refusal("export maze.txt --values --out a.txt", "--values");
}

}  // namespace
}  // namespace longmaze
