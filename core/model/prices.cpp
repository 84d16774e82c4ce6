#include "core/model/prices.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace longmaze {
namespace {

/// The first convergent of the number's continued fraction that comes within `tolerance`.
std::pair<Score, Score> nearby_fraction(double number, double tolerance) {
  std::pair<Score, Score> before = {0, 1};
  std::pair<Score, Score> fraction = {1, 0};
  for (double rest = number;; rest = 1 / (rest - std::floor(rest))) {
    const auto term = static_cast<Score>(rest);
    before = std::exchange(fraction,
                           {term * fraction.first + before.first, term * fraction.second + before.second});
    const double error = static_cast<double>(fraction.first) / static_cast<double>(fraction.second) - number;
    if (std::abs(error) <= tolerance) return fraction;
  }
}

/// Widens a denominator until it also suits the number.
void admit(Score& denominator, double number) {
  constexpr Score million = 1'000'000;
  denominator = std::lcm(denominator, million / std::gcd(million, Score{std::llround(number * million)}));
}

}  // namespace

CostScale::CostScale(const Problem& problem) {
  double dearest = 1;
  for (const auto& [mark, cost] : problem.ground_costs) {
    admit(ground, cost);
    dearest = std::max(dearest, cost);
  }
  double slowest = 1;
  auto heaviest_fire = static_cast<double>(problem.guns.size());
  for (const TowerKind& kind : problem.entries) {
    if (!kind.is_armed()) continue;
    admit(slow, kind.slow);
    admit(damage, kind.damage);
    slowest = std::max(slowest, kind.slow);
    const double side = 2 * *kind.range + 2;  // of a square that holds all towers in range of one cell
    const double room =
        std::min<double>(problem.size.cells(), problem.grid == Grid::graph ? 1e9 : 2 * side * side);
    const int bought = std::min(kind.count.value_or(INT32_MAX), problem.wall_budget.value_or(INT32_MAX));
    heaviest_fire += kind.damage * std::min(room, bought + static_cast<double>(problem.kept.size()));
  }
  const auto stretches = problem.legs() + std::ssize(problem.tiles.teleports);
  most_score = dearest * problem.size.cells() * static_cast<double>(stretches) *
               std::max(1.0, heaviest_fire) * slowest;
  // Armed towers need the digits for their damage.
  const double tolerance = problem.is_armed() ? 2e-9 : std::clamp(0.002 / most_score, 1e-12, 2e-9);
  std::tie(diagonal, straight) = nearby_fraction(problem.diagonal_cost, tolerance);
  double longest = std::max(1.0, problem.diagonal_cost);
  for (const GraphEdge& edge : problem.network.edges) {
    if (edge.cost != 1) admit(straight, edge.cost);
    longest = std::max(longest, edge.cost);
  }
  most_score *= longest;
}

std::vector<Score> ground_factors(const Problem& problem) {
  if (problem.ground_costs.empty()) return {};
  const Score plain = CostScale(problem).ground;
  std::vector factors(problem.size.cells(), plain);
  for (const auto& [mark, cost] : problem.ground_costs) {
    for (const Cell cell : problem.marked(mark))
      factors[cell] = std::llround(cost * static_cast<double>(plain));
  }
  return factors;
}

double in_steps(const Problem& problem, Score score) {
  return static_cast<double>(score) / static_cast<double>(problem.unit());
}

Score from_steps(const Problem& problem, double steps) {
  return std::llround(std::clamp(steps * static_cast<double>(problem.unit()), -0x1p60, 0x1p60));
}

std::string format_steps(double steps) {
  return fmt::format("{:.{}f}", steps, steps == std::floor(steps) ? 0 : 2);
}

}  // namespace longmaze
