#include "core/puzzles/route.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/score/reference.hpp"
#include "tests/support/mazes.hpp"

namespace longmaze {
namespace {

/// Every way that visits no cell twice, in the order of trying north, south, east and west.
void list_simple_ways(GridRows& rows, int row, int column, const std::string& way,
                      std::vector<std::string>& ways) {
  if (row < 0 || row >= std::ssize(rows) || column < 0 || column >= std::ssize(rows[0])) return;
  if (rows[row][column] == 'G') ways.push_back(way);
  if (rows[row][column] != '.') return;
  rows[row][column] = '#';
  list_simple_ways(rows, row - 1, column, way + 'N', ways);
  list_simple_ways(rows, row + 1, column, way + 'S', ways);
  list_simple_ways(rows, row, column + 1, way + 'E', ways);
  list_simple_ways(rows, row, column - 1, way + 'W', ways);
  rows[row][column] = '.';
}

TEST(RouteSolver, AgreesWithAListOfAllWays) {
  Random random(11);
  int blocked = 0;
  for (int round = 0; round < 500; ++round) {
    const Size size = random_size(random, 1, 5);
    Problem box = random_box(random, size, 25);
    const Cell start = random.below(size.cells());
    const Cell goal = random.below(size.cells());
    box.terrain[start] = box.terrain[goal] = Terrain::open;
    GridRows rows = terrain_rows(box);
    rows[size.row(goal)][size.column(goal)] = 'G';
    std::vector<std::string> ways;
    list_simple_ways(rows, size.row(start), size.column(start), "", ways);

    const auto first = find_route({box, no_walls(box)}, {RouteMethod::depth_first, start, goal});
    const auto shortest = find_route({box, no_walls(box)}, {RouteMethod::breadth_first, start, goal});
    ASSERT_EQ(first.has_value(), !ways.empty());
    ASSERT_EQ(shortest.has_value(), !ways.empty());
    blocked += ways.empty() ? 1 : 0;
    if (ways.empty()) continue;
    EXPECT_EQ(first, ways.front());
    EXPECT_EQ(shortest->size(), std::ranges::min(ways, {}, &std::string::size).size());
    EXPECT_EQ(std::ranges::count(ways, *shortest), 1);
  }
  EXPECT_GT(blocked, 20);
}

TEST(RouteSolver, TakesAsManyStepsAsTheScoreCounts) {
  Random random(12);
  for (int round = 0; round < 300; ++round) {
    const Size size = random_size(random, 4, 10);
    const Problem problem = round % 2 == 0 ? random_box(random, size, 20) : random_route_map(random, size);
    const Maze maze{problem, random_layout(random, problem, 10)};
    if (const std::optional<Score> score = judge(maze).score) {
      EXPECT_EQ(std::ssize(find_route(maze).value()), *score);
    }
  }
}

TEST(RouteSolver, TracesAMillionCellCorridorInLinearSpace) {
  GridRows rows(1001, std::string(2000, '.'));
  for (int row = 1; row < 1001; row += 2) {
    rows[row] = std::string(2000, '#');
    rows[row][row % 4 == 1 ? 1999 : 0] = '.';
  }
  rows[0][0] = 'S';
  std::size_t bytes = 0;
  const auto way = find_route(
      maze_from_rows(rows),
      {.method = RouteMethod::depth_first, .trace = [&](std::string_view line) { bytes += line.size(); }});
  EXPECT_EQ(way.value().size(), 501 * 2000 + 500 - 1);
  EXPECT_LT(bytes, 160 * way->size());
}

}  // namespace
}  // namespace longmaze
