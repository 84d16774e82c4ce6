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

}  // namespace

CostScale::CostScale(const Problem& problem) {
  constexpr Score million = 1'000'000;
  double dearest = 1;
  for (const auto& [mark, cost] : problem.ground_costs) {
    ground = std::lcm(ground, million / std::gcd(million, Score{std::llround(cost * million)}));
    dearest = std::max(dearest, cost);
  }
  const auto stretches = problem.legs() + std::ssize(problem.tiles.teleports);
  most_score = dearest * problem.size.cells() * static_cast<double>(stretches) *
               std::max(1.0, static_cast<double>(problem.guns.size()));
  std::tie(diagonal, straight) =
      nearby_fraction(problem.diagonal_cost, std::clamp(0.002 / most_score, 1e-12, 2e-9));
  most_score *= std::max(1.0, problem.diagonal_cost);
}

Prices::Prices(const Problem& problem) {
  const CostScale scale(problem);
  straight_ = scale.straight;
  diagonal_ = scale.diagonal;
  if (!problem.ground_costs.empty())
    ground_.assign(problem.size.cells(), static_cast<std::int32_t>(scale.ground));
  for (const auto& [mark, cost] : problem.ground_costs) {
    const auto scaled = static_cast<std::int32_t>(std::llround(cost * static_cast<double>(scale.ground)));
    for (const Cell cell : problem.marked(mark)) ground_[cell] = scaled;
  }
  if (!problem.guns.empty()) guns_.resize(problem.size.cells());
  for (const Gun& gun : problem.guns) {
    for (const Cell cell : range_of(problem.size, gun)) ++guns_[cell];
  }
}

Cells range_of(Size size, const Gun& gun) {
  const int reach = static_cast<int>(gun.radius);
  const int row = size.row(gun.cell);
  const int column = size.column(gun.cell);
  Cells cells;
  for (int down = std::max(-reach, -row); down <= std::min(reach, size.height - 1 - row); ++down) {
    for (int right = std::max(-reach, -column); right <= std::min(reach, size.width - 1 - column); ++right) {
      if (down * down + right * right <= gun.radius * gun.radius)
        cells.push_back(gun.cell + size.cell(down, right));
    }
  }
  return cells;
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
