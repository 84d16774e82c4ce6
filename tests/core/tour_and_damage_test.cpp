// Hex and wrapped boards, stops in any order, and towers that shoot and slow, against plain geometry.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/score/contributions.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/reading.hpp"

namespace longmaze {
namespace {

/// A drawn map with guns `A` and frost towers `F`, walked by the distances between its cells' centres.
struct Drawing {
  static constexpr double gun_range = 2.3;
  static constexpr double gun_damage = 1.5;
  static constexpr double frost_range = 1.8;
  static constexpr double frost_slow = 2.5;

  Size size;
  std::string cells;
  bool is_hex;
  bool wraps;

  double apart(Cell one, Cell other) const {
    const double pitch = is_hex ? std::numbers::sqrt3 / 2 : 1;
    const auto x = [&](Cell cell) { return size.column(cell) + (is_hex ? size.row(cell) % 2 / 2.0 : 0); };
    const auto gap = [&](double plain, int side) {
      return wraps ? std::min(std::abs(plain), side - std::abs(plain)) : plain;
    };
    return std::hypot(gap(x(one) - x(other), size.width),
                      pitch * gap(size.row(one) - size.row(other), size.height));
  }

  double damage_on(Cell cell) const {
    double damage = 0;
    double slow = 1;
    for (Cell tower = 0; tower < size.cells(); ++tower) {
      if (cells[tower] == 'A' && apart(tower, cell) <= gun_range) damage += gun_damage;
      if (cells[tower] == 'F' && apart(tower, cell) <= frost_range) slow = frost_slow;
    }
    return damage * slow;
  }

  /// The fewest steps, and of those the least damage.
  std::pair<int, double> leg(char from, char to) const {
    std::vector<std::pair<int, double>> best(size.cells(), {1000, 0});
    best[cells.find(from)] = {0, 0};
    for (int steps = 0; steps < size.cells(); ++steps) {
      for (Cell one = 0; one < size.cells(); ++one) {
        for (Cell next = 0; next < size.cells() && best[one].first == steps; ++next) {
          if (std::abs(apart(one, next) - 1) < 1e-6 &&
              std::string("WAF").find(cells[next]) == std::string::npos)
            best[next] = std::min(best[next], {steps + 1, best[one].second + damage_on(next)});
        }
      }
    }
    return best[cells.find(to)];
  }

  /// From S through a, b and c in the best order to G.
  std::pair<int, double> tour() const {
    std::pair<int, double> best = {1000, 0};
    std::string stops = "SabcG";
    do {
      std::pair<int, double> sum;
      for (std::size_t stop = 1; stop < stops.size(); ++stop) {
        const auto [steps, damage] = leg(stops[stop - 1], stops[stop]);
        sum = {sum.first + steps, sum.second + damage};
      }
      best = std::min(best, sum);
    } while (std::next_permutation(stops.begin() + 1, stops.end() - 1));
    return best;
  }

  Maze maze() const {
    GridRows rows;
    for (int row = 0; row < size.height; ++row) rows.push_back(cells.substr(row * size.width, size.width));
    return maze_from_rows(rows,
                          {{"grid", is_hex ? "hex" : "square"},
                           {"wrap", wraps ? "xy" : "none"},
                           {"lane", "S{abc}G"},
                           {"tower", "1x1"},
                           {"tower", fmt::format("1x1,range={},damage={},mark=A", gun_range, gun_damage)},
                           {"tower", fmt::format("1x1,range={},slow={},mark=F", frost_range, frost_slow)}});
  }
};

TEST(TourAndDamage, EqualThoseOfPlainGeometry) {
  Random random(1);
  int walked = 0;
  for (int trial = 0; trial < 60; ++trial) {
    Drawing drawing = {{random.between(5, 7), 6}, "SabcGAAAFFWWW", trial % 2 == 1, trial % 4 >= 2};
    drawing.cells.resize(drawing.size.cells(), '.');
    for (int cell = 1; cell < drawing.size.cells(); ++cell)
      std::swap(drawing.cells[cell], drawing.cells[random.below(cell + 1)]);
    const auto [steps, damage] = drawing.tour();
    const Maze maze = drawing.maze();
    const Verdict verdict = judge(maze);
    ASSERT_EQ(verdict.score.has_value(), steps < 1000) << drawing.cells;
    if (!verdict.score) continue;
    ++walked;
    EXPECT_EQ(std::ssize(verdict.path()) - 1, steps) << drawing.cells;
    EXPECT_DOUBLE_EQ(in_steps(maze.problem, *verdict.score), damage) << drawing.cells;
    Score of_guns = 0;
    for (const Contribution& tower : contributions(maze, verdict)) of_guns += tower.damage;
    EXPECT_EQ(of_guns, *verdict.score) << drawing.cells;
  }
  EXPECT_GT(walked, 30);
}

TEST(TourAndDamage, WithoutDamageAStepScoresItsTime) {
  const Maze maze = maze_from_rows({"S...G", "##F##"}, {{"tower", "1x1,range=1.5,slow=3,mark=F"}});
  EXPECT_EQ(in_steps(maze.problem, *judge(maze).score), 3 * 3 + 1);
}

}  // namespace
}  // namespace longmaze
