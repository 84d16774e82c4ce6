#pragma once

#include <algorithm>
#include <functional>
#include <memory>

#include "search/chain/strategy.hpp"
#include "search/run/ledger.hpp"
#include "search/run/seal.hpp"
#include "search/run/settings.hpp"
#include "search/run/trace.hpp"

namespace longmaze {

/// The workers that one process runs: every `count`th, from `index`.
struct Island {
  int index = 0;
  int count = 1;

  bool has(int worker) const { return worker % count == index; }
};

/// What a search has to show. The layout is confirmed by the reference scorer.
struct Result {
  Scored best;
  std::optional<Score> upper_bound;

  bool proven() const { return best.score == upper_bound; }
};

/// The state of a search: its workers' chains, the best distinct layouts and the trace. It knows no clock.
///
/// Chains work alone through a round, which ends at a fixed count of evaluations. Only there do they share,
/// in worker order, so the course of a run is the same however it is stopped, resumed and spread on threads.
class Run {
 public:
  explicit Run(RunSettings settings, Island island = {});

  /// Restores a run from its file. Throws InputError if that is damaged, newer, or its scores do not hold.
  explicit Run(const Json& file, Island island = {});

  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

  Json to_json() const;

  const RunSettings& settings() const { return settings_; }
  const Trace& trace() const { return trace_; }
  Island island() const { return island_; }
  std::int64_t evaluations() const;
  /// The best that the workers have found.
  Score best_score() const;
  /// That, or the result of an earlier stop if it is better.
  Score shown_score() const { return std::max(best_score(), finished_.score); }
  /// The least score that meets the target, as it is shown: to two decimals.
  std::optional<Score> target() const;
  bool has_spent_its_budget() const;

  /// The best layout, after a last pass if the run has reached a limit. It never falls: that pass is no part
  /// of the course, and may gain less on a later layout than it did on an earlier one, which then stays.
  const Result& result() const;
  /// The result of the counted evaluations alone. Its score is `best_score`.
  Result counted_result() const;
  Readings readings() const { return chains_.front().strategy->readings(); }

  /// Takes over the layouts, bound and counts of a run on the same problem. Returns whether some of its work
  /// was this run's already, and so counts once.
  bool absorb(const Run& other);

  Limits limits;
  double seconds = 0;

  // The rest is for the driver.

  /// How far each worker goes under the evaluation limit: as evenly as can be, the first ones one further.
  std::vector<std::int64_t> quotas() const;
  std::int64_t round_end() const { return round_end_; }
  std::int64_t evaluations_of(int worker) const { return chains_[worker].evaluations; }

  /// Whether the worker has reached the target or, in an automatic run, the upper bound.
  bool is_satisfied(int worker) const;

  /// One call of the worker's strategy. Different workers may advance at once. `now` gives the run's seconds.
  void advance(int worker, std::int64_t evaluations, const std::function<double()>& now);

  /// Gathers what the workers found, and ends the round if all have come to its end.
  void collect();

  /// This island's workers, and the same from another island, as text. Only a run that is to be saved needs
  /// their states; the others need their counts and scores, and a few layouts at the end of a round.
  std::string export_island(bool with_states) const;
  void import_island(const std::string& text);

 private:
  static constexpr std::size_t layouts_kept = 8;

  struct Chain {
    std::unique_ptr<Strategy> strategy;
    std::int64_t evaluations = 0;
    std::vector<Improvement> found;
  };

  void choose_strategy();
  std::unique_ptr<Strategy> make_chain(int worker) const;
  void make_chains();
  std::optional<Score> tightest_bound() const;

  void restart_chains(const Json& file);
  void load_work(const Json& file);
  Ledger all_work() const;
  void remember(const Scored& scored);
  void share_best();
  Scored best() const;
  std::int64_t evaluations_in(const Json& chain) const;
  Json chain_to_json(int worker) const;
  void load_chain(int worker, const Json& json);
  std::string replay_command() const;

  RunSettings settings_;
  Island island_;
  double unit_ = static_cast<double>(settings_.problem.unit());
  std::optional<Layout> origin_;  // where the chains began, if they were restarted
  std::vector<Chain> chains_;
  std::vector<Scored> layouts_;  // the best distinct ones, best first
  Trace trace_;
  std::optional<Score> upper_bound_;
  std::int64_t round_end_ = 0;
  std::int64_t absorbed_evaluations_ = 0;
  std::string course_;  // the settings that the run began with, as a ledger names them; empty: today's
  Ledger merged_;       // all work up to the last merge

  mutable Layout unfinished_;  // what the last pass was last given
  mutable Scored finished_;    // the best that it has ever made
  mutable Layout untidied_;    // what `tidy_` was made from
  mutable Scored tidy_;
  mutable Result result_;
};

}  // namespace longmaze
