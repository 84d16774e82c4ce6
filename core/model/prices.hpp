// Costs in fixed point, so that sums are exact, ties are ties, and every CPU agrees.
#pragma once

#include <string>

#include "core/model/problem.hpp"

namespace longmaze {

inline constexpr double least_cost = 0.001;
inline constexpr double most_cost = 1000;
inline constexpr int most_guns = 255;

/// The common denominators of a problem's numbers, which are exact to six decimals. The diagonal's cost is
/// the simplest fraction that keeps every score within 0.002 of its exact value: 19601/13860 for most sqrt 2.
struct CostScale {
  CostScale() = default;
  explicit CostScale(const Problem& problem);

  /// The weight of a step that no tower slows, and that does 1 damage or counts its time.
  Score plain_weight() const { return slow * damage; }
  Score unit() const { return straight * ground * plain_weight(); }
  /// Whether the highest conceivable score stays exact in a double.
  bool fits() const { return most_score * static_cast<double>(straight * ground) * plain_weight() < 0x1p52; }

  Score straight = 1;
  Score diagonal = 1;
  Score ground = 1;  // plain ground's
  Score slow = 1;
  Score damage = 1;
  double most_score = 0;
};

/// By cell: the factor on the cost of a step onto it. Empty if it is 1 everywhere.
std::vector<Score> ground_factors(const Problem& problem);

/// A score in steps, and back.
double in_steps(const Problem& problem, Score score);
Score from_steps(const Problem& problem, double steps);

/// "125", or "2211.68".
std::string format_steps(double steps);
inline std::string format_score(const Problem& problem, Score score) {
  return format_steps(in_steps(problem, score));
}

}  // namespace longmaze
