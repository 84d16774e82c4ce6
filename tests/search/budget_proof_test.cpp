#include "search/cuts/budget_proof.hpp"

#include <gtest/gtest.h>

#include "core/formats/json.hpp"
#include "core/formats/maze_json.hpp"
#include "core/formats/read.hpp"
#include "core/model/towers.hpp"
#include "core/score/reference.hpp"
#include "search/cuts/scope.hpp"
#include "search/strategies/registry.hpp"
#include "tests/support/mazes.hpp"

namespace longmaze {

StrategyKind branch_kind();

namespace {

/// The largest budget for which brute force looks at no more than so many layouts, roughly.
int budget_for_brute_force(const Problem& problem, double layouts) {
  const int sites = problem.count(Terrain::open);
  const auto shapes =
      static_cast<double>(std::max<std::size_t>(1, TowerCatalogue(problem).pieces().size() / 2));
  int budget = 1;
  for (double count = sites * shapes; budget < sites; ++budget) {
    count *= std::max(1.0, shapes * (sites - budget) / (budget + 1));
    if (count > layouts) break;
  }
  return budget;
}

/// A tiny map or box under a random mix of rules. Nothing if that mix has no meaning.
std::optional<Problem> random_mix_of_rules(Random& random, bool is_box) {
  const Size size = {random.between(3, 6), random.between(3, 4)};
  GridRows rows(size.height, std::string(size.width, '.'));
  const auto scatter = [&](char mark, int count) {
    while (count > 0) {
      char& place = rows[random.below(size.height)][random.below(size.width)];
      count -= place == '.' || random.percent(10);
      if (place == '.') place = mark;
    }
  };
  Rules rules;
  const auto sometimes = [&](int percent, const std::string& name, const std::vector<std::string>& values) {
    const bool is_drawn = random.percent(percent);
    if (is_drawn) rules.push_back({name, values[random.below(static_cast<int>(values.size()))]});
    return is_drawn;
  };
  const auto one_or_two = [&] { return random.percent(25) ? 2 : 1; };
  scatter('S', is_box && random.percent(60) ? 0 : one_or_two());
  if (!is_box) scatter('G', one_or_two());
  if (!is_box && sometimes(25, "lane", {"SG"})) {
    for (const char mark : {'1', '2'}) scatter(mark, one_or_two());
    sometimes(100, "lane", {"12", "1G2", "2S"});
    sometimes(50, "combine", {"min"});
  } else if (!is_box && random.percent(40)) {
    scatter('1', one_or_two());
  }
  scatter('#', random.below(3));
  scatter('_', random.below(2));
  if (sometimes(25, "cost", {"~=3", "~=0.5", "~=1.25"})) scatter('~', 3);
  if (sometimes(40, "moves", {"8"})) {
    sometimes(100, "corners", {"any", "one", "both"});
    sometimes(50, "diagonal-cost", {"sqrt2", "3", "0.7"});
  }
  if (sometimes(25, "tower", {"2x1", "2x2", "XX/X.", "XX./.XX", "1x1:1"}))
    sometimes(40, "tower", {"3x1:1", "2x1:1"});
  if (!is_box && sometimes(20, "fire", {"1,1,1", "0,2,1.5"})) sometimes(50, "fire", {"2,2,2"});
  std::string text;
  for (const std::string& row : rows) text += row + '\n';
  try {
    return parse_document(text, {.rules = rules}).maze.problem;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void expect_brute_force_result(Problem problem, double layouts) {
  problem.wall_budget = budget_for_brute_force(problem, layouts);
  BudgetProof proof(problem);
  while (!proof.is_done()) proof.step();
  EXPECT_EQ(proof.best().score, best_by_brute_force(problem)) << problem_to_json(problem);
}

TEST(BudgetProof, EqualsBruteForceOnEveryBoard) {
  Random random(5);
  int tried = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const Problem problem = random_ruled_problem(random, {4, trial % 2 + 3}, true);
    if (!budget_obstacle(problem).empty()) continue;
    expect_brute_force_result(problem, 800);
    ++tried;
  }
  EXPECT_GT(tried, 150);
}

TEST(BudgetProof, EqualsBruteForceUnderEveryMixOfRules) {
  Random random(1);
  int tried = 0;
  for (int trial = 0; trial < 400; ++trial) {
    const bool is_box = trial % 4 == 0;
    const std::optional<Problem> problem = random_mix_of_rules(random, is_box);
    if (problem) expect_brute_force_result(*problem, is_box ? 600 : 2500);
    tried += problem.has_value();
  }
  EXPECT_GT(tried, 300);
}

TEST(BudgetProof, EqualsBruteForceOnPatheryMaps) {
  Random random(2);
  for (int trial = 0; trial < 100; ++trial) {
    Problem problem = random_pathery_map(random, {random.between(6, 7), 5});
    if (trial % 2 == 0) problem.tiles.teleports.clear();
    expect_brute_force_result(problem, 2500);
  }
}

TEST(BudgetProof, EqualsBruteForceOnBoardsOfManyWords) {
  Random random(3);
  for (const Size size : {Size{16, 12}, {25, 12}, {30, 15}, {40, 20}, {50, 45}}) {
    Problem problem = random_route_map(random, size);
    for (Lane& lane : problem.lanes) {
      for (Stop& stop : lane.stops) stop.cells.resize(1);
    }
    // Only a few cells near the route take a wall.
    std::ranges::replace(problem.terrain, Terrain::open, Terrain::floor);
    const Cells path = judge(problem, no_walls(problem)).path();
    for (int site = 0; site < 12 && !path.empty(); ++site) {
      const Cell cell = size.offset(path[random.below(static_cast<int>(path.size()))], random.below(2), 0);
      const auto marks_it = [&](const auto& mark) { return std::ranges::count(mark.second, cell) > 0; };
      if (cell != no_cell && !problem.is_rock(cell) && std::ranges::none_of(problem.marks, marks_it))
        problem.terrain[cell] = Terrain::open;
    }
    expect_brute_force_result(problem, 300);
  }
}

Problem checkpoint_map(int walls) {
  Problem problem =
      maze_from_rows({"S....#.....", "...........", "..#..1.....", "........#..", "..........G"}).problem;
  problem.wall_budget = walls;
  return problem;
}

TEST(BudgetProof, BitboardsAndDijkstraAgreeBeyondBruteForce) {
  Problem problem = checkpoint_map(7);
  BudgetProof by_planes(problem);
  by_planes.run(2, [] { return true; });
  // With all ground at twice the cost, every score doubles.
  Problem costly = problem;
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) costly.marks['~'].push_back(cell);
  costly.ground_costs['~'] = 2;
  ASSERT_TRUE(planes_for_proof(problem) && !planes_for_proof(costly));
  BudgetProof by_search(costly);
  by_search.run(1, [] { return true; });
  EXPECT_TRUE(by_planes.is_done());
  EXPECT_EQ(2 * by_planes.best().score, by_search.best().score);
}

TEST(BudgetProof, ASavedTreeOpensOnlyUnalteredAndForItsOwnProblem) {
  const Problem problem = checkpoint_map(7);
  BudgetProof proof(problem);
  proof.step();
  Json state = parse_json(json_line(proof.save()));
  EXPECT_TRUE(BudgetProof(problem).load(state));
  EXPECT_FALSE(BudgetProof(checkpoint_map(8)).load(state));
  state["tree"]["branches"] = Json::array();
  EXPECT_FALSE(BudgetProof(problem).load(state));
}

TEST(BranchStrategy, TakesTheSameCourseHoweverItIsSplitAndSaved) {
  const Problem problem = checkpoint_map(6);
  const Config config("anneal");
  const auto make = [&] { return branch_kind().make({.problem = problem, .config = config}); };
  const std::unique_ptr<Strategy> whole = make();
  std::int64_t evaluations = 0;
  while (!whole->bound()) evaluations += whole->advance(1'000'000);
  std::unique_ptr<Strategy> split = make();
  while (evaluations > 0) {
    EXPECT_FALSE(split->bound());
    evaluations -= split->advance(std::min<std::int64_t>(evaluations, 777));
    const Json state = parse_json(json_line(split->save()));
    split = make();
    split->load(state);
  }
  EXPECT_EQ(split->bound(), whole->best_score());
  EXPECT_EQ(split->save(), whole->save());
}

}  // namespace
}  // namespace longmaze
