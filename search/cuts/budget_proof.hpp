#pragma once

#include <functional>
#include <list>

#include "search/cuts/explorer.hpp"

namespace longmaze {

/// Proves which layout within a budget is best, by exploring the branches that might hold a better one.
class BudgetProof {
 public:
  /// The problem must outlive it. Throws InputError if it has a `budget_obstacle`.
  explicit BudgetProof(const Problem& problem);

  /// Takes a layout from elsewhere, if it is better. The reference scorer must have confirmed its score.
  void offer(const Scored& scored);

  const Scored& best() const { return best_; }
  bool is_done() const { return waiting_.empty() && busy_.empty() && next_ends_ == ends_.count(); }
  /// A guess, from 0 to 1.
  double progress() const;
  std::int64_t work() const { return work_; }

  /// Explores for some milliseconds at most. The same state always takes the same step.
  void step();

  /// Steps on several threads until it is done or `goes_on` says no. That is called after each step, by one
  /// thread at a time, and may read and save the proof.
  void run(int threads, const std::function<bool()>& goes_on);

  Json save() const;
  /// Returns false, and changes nothing, if the state was saved for another problem or has been altered
  /// since.
  bool load(const Json& state);

 private:
  /// Moves the next branch to `busy_`. One must be left.
  std::list<Branch>::iterator take_branch();
  void finish(std::list<Branch>::iterator branch, Exploration exploration);
  void skip_needless_ends();
  std::int64_t step_work() const;
  std::string seal(const Json& state) const;

  const Problem& problem_;
  Ends ends_;
  std::unique_ptr<Explorer> explorer_;  // for `step`
  Scored best_;
  std::list<Branch> waiting_;  // the next one first
  std::list<Branch> busy_;
  std::int64_t next_ends_ = 0;
  std::int64_t work_ = 0;
};

}  // namespace longmaze
