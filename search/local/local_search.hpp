#pragma once

#include "search/chain/archive.hpp"
#include "search/local/landscape.hpp"

namespace longmaze {

/// The `moves` parameter, which every local search has.
Parameter moves_parameter();

/// What local searches share: a walk through a landscape, and the best layout met on it.
class LocalSearch : public ArchivedStrategy {
 public:
  explicit LocalSearch(const ChainSetup& setup);
  LocalSearch(const ChainSetup& setup, std::unique_ptr<Landscape> landscape);

  std::int64_t advance(std::int64_t evaluations) override;
  Score best_score() const final { return best_.score; }
  Scored best() const final;
  void adopt(const Scored& better) override;
  Readings readings() const override;

 protected:
  /// A stretch of the walk at one temperature. At 0, only moves that lose nothing are taken.
  struct Stage {
    std::int64_t evaluations;
    double temperature;  // as a score
  };

  void declare(Archive& archive) override;

  /// Called when a stage is over. It may move the walk elsewhere first.
  virtual Stage next_stage() = 0;

  /// Called whenever the walk has moved.
  virtual void arrived() {}

  void go_to(const Layout& layout);
  void start_afresh();
  std::int64_t left_in_stage() const { return stage_end_ - evaluations_; }
  void end_stage() { stage_end_ = evaluations_; }

  /// A generator of its own for each point of the walk.
  Random random_here() const { return Random(derive_seed(seed_, evaluations_)); }

  const Problem& problem() const { return problem_; }
  Landscape& landscape() const { return *landscape_; }
  std::int64_t evaluations() const { return evaluations_; }

  /// The landscape's extent: as a rule, the number of cells that take a wall.
  std::int64_t free_cells() const { return free_cells_; }

 private:
  bool try_next_move();
  void notice_standing();
  void leave_best();

  std::unique_ptr<Landscape> landscape_;
  std::uint64_t seed_;
  std::int64_t free_cells_;
  std::int64_t evaluations_ = 0;
  std::int64_t accepted_ = 0;
  std::int64_t stage_end_ = 0;

  // While the walk stands on a best layout, that is not copied: a climb sets a new best at every few steps.
  Scored best_;
  bool stands_on_best_ = false;
};

}  // namespace longmaze
