// Costs in fixed point, so that sums are exact, ties are ties, and every CPU agrees.
#pragma once

#include <string>

#include "core/model/problem.hpp"

namespace longmaze {

inline constexpr double least_cost = 0.001;
inline constexpr double most_cost = 1000;
inline constexpr int most_guns = 255;

/// The common denominators of a problem's costs. Ground costs are exact to six decimals. The diagonal's cost
/// is the simplest fraction that keeps every score within 0.002 of its exact value: 19601/13860 for most
/// sqrt 2.
struct CostScale {
  explicit CostScale(const Problem& problem);

  Score unit() const { return straight * ground; }
  /// Whether the highest conceivable score stays exact in a double.
  bool fits() const { return most_score * static_cast<double>(unit()) < 0x1p52; }

  Score straight = 1;
  Score diagonal = 1;
  Score ground = 1;  // plain ground's
  double most_score = 0;
};

/// What each step costs, and what it scores.
class Prices {
 public:
  Prices() = default;
  explicit Prices(const Problem& problem);

  /// Whether every step costs 1.
  bool are_plain() const { return ground_.empty() && straight_ == 1 && diagonal_ == 1; }
  Score cost(Cell entered, bool diagonal) const {
    return (diagonal ? diagonal_ : straight_) * (ground_.empty() ? 1 : ground_[entered]);
  }
  bool has_guns() const { return !guns_.empty(); }
  /// The guns that cover a cell. There must be some on the map.
  int guns(Cell cell) const { return guns_[cell]; }

 private:
  Score straight_ = 1;
  Score diagonal_ = 1;
  std::vector<std::int32_t> ground_;
  std::vector<std::uint8_t> guns_;
};

/// The cells that a gun covers.
Cells range_of(Size size, const Gun& gun);

/// A score in steps, and back.
double in_steps(const Problem& problem, Score score);
Score from_steps(const Problem& problem, double steps);

/// "125", or "2211.68".
std::string format_steps(double steps);
inline std::string format_score(const Problem& problem, Score score) {
  return format_steps(in_steps(problem, score));
}

}  // namespace longmaze
