#include "core/analysis/stack.hpp"

#include <gtest/gtest.h>

#include <fmt/core.h>
#include <algorithm>
#include <cmath>

#include "core/kernels/instruction_sets.hpp"
#include "core/score/reference.hpp"
#include "tests/support/mazes.hpp"

namespace longmaze {
namespace {

/// Returns how many of the layouts had a score.
int expect_reference_scores(Random& random, const Problem& problem, int count) {
  const int cells = problem.size.cells();
  CellFlags walls(count * cells);
  for (int index = 0; index < count; ++index) {
    const int percent = random.pick(std::array{0, 3, 10, 25, 40, 100});
    for (Cell cell = 0; cell < cells; ++cell)
      walls[index * cells + cell] =
          random.percent(percent) && (problem.takes_wall(cell) || index % 5 == 0) ? 1 + index : 0;
  }
  std::vector<double> scores(count);
  score_arrays(problem, walls.data(), count, scores.data());
  for (int index = 0; index < count; ++index) {
    const std::optional<Score> score = judge(problem, layout_of_array(problem, &walls[index * cells])).score;
    EXPECT_EQ(std::isnan(scores[index]) ? -1 : scores[index], score ? in_steps(problem, *score) : -1)
        << describe(problem) << ' ' << rule_words(rules_of(problem)) << ", layout " << index;
  }
  return static_cast<int>(std::ranges::count_if(scores, [](double score) { return score > 0; }));
}

TEST(ScoreArrays, AreTheReferencesOnEveryInstructionSet) {
  Random random(7);
  for (const std::string& set : instruction_sets()) {
    use_instruction_set(set);
    for (int trial = 0; trial < 48; ++trial) {
      const Size size = {random.pick(std::array{2, 5, 16, 17, 32, 33, 56, 57}), random.between(1, 7)};
      Maze maze = maze_from_rows(GridRows(size.height, std::string(size.width, '.')));
      for (Cell cell = 1; cell + 1 < size.cells(); cell += random.between(1, 40))
        maze.problem.terrain[cell] = random.percent(80) ? Terrain::rock : Terrain::floor;
      Rules rules;
      if (trial % 3 > 0) rules.push_back({"start", "0,0"});
      if (trial % 3 > 1) rules.push_back({"goal", fmt::format("{},{}", size.height - 1, size.width - 1)});
      if (trial % 4 > 0)
        rules.insert(rules.end(),
                     {{"moves", "8"}, {"corners", std::array{"any", "one", "both"}[trial % 4 - 1]}});
      if (trial % 5 == 0) rules.push_back({"walls", "9"});
      apply_rules(maze, rules);
      expect_reference_scores(random, maze.problem, random.between(1, 40));
    }
  }
  use_instruction_set("");
}

TEST(ScoreArrays, AreTheReferencesUnderEveryRule) {
  Random random(8);
  int scored = 0;
  for (int trial = 0; trial < 120; ++trial) {
    const Size size = random_size(random, 6, 8);
    scored += expect_reference_scores(
        random, trial % 6 == 0 ? random_pathery_map(random, size) : random_ruled_problem(random, size), 8);
  }
  EXPECT_GT(scored, 150);
}

}  // namespace
}  // namespace longmaze
