#pragma once

#include "core/support/files.hpp"
#include "search/proving/prove.hpp"
#include "search/support/stopwatch.hpp"

namespace longmaze {

/// What the methods of one proof share: the best layout and bound so far, the clock, a search and the side
/// file.
class Attempt {
 public:
  Attempt(const Problem& problem, const ProofOptions& options);

  const Problem& problem() const { return problem_; }
  const ProofOptions& options() const { return options_; }
  const Result& result() const { return result_; }
  std::int64_t search_evaluations() const { return run_ ? run_->evaluations() : 0; }

  /// Takes a layout if it is better. Throws unless the reference scorer confirms its score.
  void offer(const Scored& scored);
  /// The same for a layout that is yet to be scored, and may have no score.
  void offer_layout(const Layout& layout);
  /// Takes a bound if it is lower. Throws if a layout beats it.
  void offer_bound(std::optional<Score> bound);

  bool may_go_on() const;
  /// Passes progress on, and returns `may_go_on`.
  bool report(double share, const std::string& stage) const;
  void note(const std::string& text) const;

  /// Searches for so many more evaluations, or up to the bound. Does nothing on a board too large for that.
  void search(const std::string& strategy, std::int64_t evaluations, double most_seconds = 1e18);

  /// Calls `save` if the side file is due, or in any case at the end of unfinished work. A failure ends all
  /// saving.
  void checkpoint(std::string_view what, bool is_last, const std::function<void()>& save);
  void remove_side_file() const;

 private:
  double seconds_left() const { return options_.seconds.value_or(1e18) - watch_.seconds(); }

  const Problem& problem_;
  const ProofOptions& options_;
  Stopwatch watch_;
  Result result_;
  std::optional<Run> run_;
  std::optional<FileLock> lock_;
  bool saves_;
  double last_saved_ = 0;
};

}  // namespace longmaze
