#pragma once

#include "search/compare/comparison.hpp"
#include "search/compare/rank_test.hpp"

namespace longmaze {

struct ContenderSummary {
  std::vector<int> runs;
  Sample scores;  // over several problems, as shares of each one's reference score
  std::optional<Interval> median_interval;
  std::vector<RunCost> seconds;
  std::vector<RunCost> evaluations;
  int successes = 0;
  Interval success_interval;
  /// Over several problems the mean of theirs, and so none if one is never solved.
  std::optional<ExpectedCost> expected_seconds;
  std::optional<ExpectedCost> expected_evaluations;
  double wins = 0;  // its mean effect against the others
};

/// Two contenders, of which `first` is ahead or level.
struct Duel {
  int first;
  int second;
  RankTest test;
  double adjusted_p_value = 1;
  bool by_cost = false;  // all their runs reached the target with the same scores
  bool depends = false;  // on some problem `second` is better

  bool is_significant() const { return adjusted_p_value < significance; }
  bool is_decided() const { return is_significant() && !depends; }
};

/// How the contenders did on one problem, or on all.
struct Scoreboard {
  std::vector<ContenderSummary> contenders;
  std::vector<Duel> duels;   // for each pair, in the same order in every scoreboard
  std::vector<int> ranking;  // the contenders, by their wins
  bool is_relative = false;

  const Duel& duel(int one, int other) const;
};

/// The figures of a finished comparison.
///
/// Runs rank by score. Those that reach the target with the same score rank by what it cost them: in
/// evaluations under an evaluation limit, so that the verdict is repeatable, and otherwise in seconds.
struct Summary {
  explicit Summary(const Comparison& finished);

  const ComparisonPlan& plan() const { return comparison.plan(); }
  const std::string& name(int contender) const { return plan().contenders[contender].name; }
  bool is_relative() const { return plan().problems.size() > 1; }
  bool costs_are_evaluations() const { return plan().limits.evaluations.has_value(); }
  const std::vector<RunCost>& attempts(const ContenderSummary& contender) const {
    return costs_are_evaluations() ? contender.evaluations : contender.seconds;
  }

  /// What the references are: "best known", "best found", or some of each.
  std::string reference_name() const;

  /// A score in the unit of the overall scoreboard.
  double scaled(double score, int problem) const;

  /// The places at which all traces are sampled, in evaluations or seconds.
  Sample shared_grid(bool in_evaluations) const;

  /// The best that a run had found by such a place; its score is `blocked` before the first.
  Improvement best_by(int run, double cost, bool in_evaluations) const;

  /// How many seeds would likely settle an open duel of the overall scoreboard; none if it shows no effect.
  std::optional<int> seeds_needed(const Duel& duel) const;

  const Comparison& comparison;
  std::vector<double> references;  // by problem: the best known score, or else the best found
  std::vector<double> targets;     // --target, or else the reference
  std::vector<Scoreboard> problems;
  Scoreboard overall;
};

}  // namespace longmaze
