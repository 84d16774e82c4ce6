#pragma once

#include "search/compare/contender.hpp"
#include "search/compare/suite.hpp"
#include "search/run/settings.hpp"

namespace longmaze {

inline constexpr int most_compared_runs = 1'000'000;

/// Every contender meets every problem with every seed, under the same limits.
struct ComparisonPlan {
  std::vector<Contender> contenders;
  std::vector<SuiteProblem> problems;
  Limits limits;
  int seeds = 0;
  std::int64_t first_seed = 1;
  int workers = 1;
  bool takes_readings = false;

  struct Slot {
    int contender;
    int problem;
    int seed;  // counted from the first
  };

  /// Contenders take turns fastest, so that a change in the machine's load hits all alike.
  int runs() const { return static_cast<int>(contenders.size() * problems.size()) * seeds; }
  Slot slot(int run) const;
};

/// The plan with names that differ. Throws InputError if it is too large, or a contender does not fit it.
ComparisonPlan checked_plan(ComparisonPlan plan);

}  // namespace longmaze
