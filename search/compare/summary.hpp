#pragma once

#include "search/compare/comparison.hpp"
#include "search/compare/statistics.hpp"

namespace longmaze {

struct ContenderSummary {
  std::vector<int> runs;
  Sample scores;  // over several problems, as shares of each one's reference score
  Interval median_interval;
  std::vector<Attempt> seconds;
  std::vector<Attempt> evaluations;
  int successes = 0;
  Interval success_interval;
  std::optional<ExpectedCost> expected_seconds;
  std::optional<ExpectedCost> expected_evaluations;
};

/// Two contenders, of which `first` is ahead or level.
struct Duel {
  int first;
  int second;
  RankTest test;
  double adjusted_p_value = 1;
  bool by_cost = false;  // all their runs reached the target with the same scores

  bool is_decided() const { return adjusted_p_value < 0.05; }
};

/// The figures of a finished comparison.
///
/// Runs rank by score. Those that reach the target with the same score rank by what it cost them: in
/// evaluations under an evaluation limit, so that the verdict is repeatable, and otherwise in seconds.
struct Summary {
  explicit Summary(const Comparison& finished);

  const ComparisonPlan& plan() const { return comparison.plan(); }
  bool is_relative() const { return plan().problems.size() > 1; }
  bool costs_are_evaluations() const { return plan().limits.evaluations.has_value(); }

  /// A score in the unit of `ContenderSummary::scores`.
  double scaled(double score, int problem) const;

  const Comparison& comparison;
  std::vector<double> references;  // by problem: the best known score, or else the best found
  std::vector<double> targets;     // --target, or else the reference
  std::vector<ContenderSummary> contenders;
  std::vector<Duel> duels;
};

}  // namespace longmaze
