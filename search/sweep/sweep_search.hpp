#pragma once

#include "search/chain/strategy.hpp"
#include "search/sweep/beam.hpp"

namespace longmaze {

/// What the strategies for snakes share: they run one job after another.
///
/// A job's steps do not end where a call's evaluations do, so a job works ahead and is paid for afterwards;
/// its snake counts only once it is paid in full. A checkpoint holds what the job started from and how much
/// is paid, and the job is done again up to there.
class SweepSearch : public Strategy {
 public:
  /// Throws InputError if the problem is not about a snake.
  explicit SweepSearch(const ChainSetup& setup);

  std::int64_t advance(std::int64_t evaluations) final;
  Score best_score() const final { return best_.score; }
  Scored best() const final { return best_; }
  void adopt(const Scored& better) final { best_ = better; }
  std::optional<Score> bound() const final { return bound_; }
  Json save() const override;
  void load(const Json& state) override;

 protected:
  /// The next job. It may depend only on saved state that stays as it is until `end_job`, so not on the best.
  virtual std::unique_ptr<Job> begin_job(std::uint64_t seed) = 0;

  /// `found` is blocked if the job gave no snake.
  virtual void end_job(const Scored& found, std::int64_t work) = 0;

  /// A beam over the whole board or, if that is too broad for one, along its border.
  std::unique_ptr<Job> whole_board_beam(const BeamSettings& settings) const;

  const Problem& problem_;
  const SnakeBoard board_;
  const int worker_;
  const int workers_;
  const std::int64_t memory_;  // for this worker

 private:
  void settle_job();

  std::uint64_t seed_;
  std::int64_t jobs_done_ = 0;
  std::int64_t paid_ = 0;
  std::unique_ptr<Job> job_;
  bool job_is_done_ = false;
  Scored best_;
  std::optional<Score> bound_;
};

}  // namespace longmaze
