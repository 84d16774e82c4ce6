#pragma once

#include "search/local/annealing.hpp"
#include "search/strategies/drafter.hpp"

namespace longmaze {

// The parameters of those names.
Parameter drafting_parameter();
Parameter tries_parameter();
Parameter thinning_parameter();

/// What `race` and `evolve` share: they keep the best layout of each cycle, and often begin afresh.
///
/// Single walls cannot change a plan, but tunnels between corridors can. So a fresh layout may be drafted as
/// corridors, with walls to spare, which it then gives up one by one while it is annealed.
class Breeding : public Annealing {
 public:
  std::int64_t advance(std::int64_t evaluations) final;

 protected:
  explicit Breeding(const ChainSetup& setup);

  /// The present cycle, unless it thins a draft.
  virtual Cycle plain_cycle() const = 0;
  /// Takes the best layout of the cycle that is over, and moves the walk to where the next begins.
  virtual void breed() = 0;
  void begin_afresh();
  void declare(Archive& archive) override;

  Scored best_of_cycle_;

 private:
  Cycle cycle() const final;
  void next_cycle() final;
  void prepare_stage() final;
  void arrived() final;

  bool is_draft_due() const;
  void take_draft();

  std::optional<Drafter> drafter_;
  std::int64_t drafted_work_ = 0;  // the evaluations of all drafts, without their thinning
  Score best_drafted_ = blocked;   // after thinning
  bool is_thinning_ = false;
  int excess_ = 0;  // the walls by which the last draft passed the budget
};

}  // namespace longmaze
