#pragma once

#include "search/chain/archive.hpp"
#include "search/strategies/windings.hpp"

namespace longmaze {

/// Whether the problem has a fair budget of walls, and would be one of corridors without it and with 4 moves.
bool takes_drafts(const Problem& problem);

/// Drafts layouts as corridors, with walls to spare. The best try of each plan waits to be taken, and a plan
/// counts for less the more often it has been: the plan that is best without the budget need not be so with
/// it.
class Drafter {
 public:
  /// The problem must take drafts. The numbers are the parameters `drafting` and `tries`.
  Drafter(const Problem& problem, double effort, int tries);

  /// The drafts that have been begun.
  std::int64_t count() const { return count_; }
  /// In evaluations. The first has the number 1.
  std::int64_t length_of(std::int64_t draft) const { return tries_of(draft) * try_length_of(draft); }

  void begin(std::uint64_t seed);
  bool is_busy() const { return left_ > 0; }
  std::int64_t advance(std::int64_t evaluations);
  /// The draft that is through.
  Layout take();

  void declare(Archive& archive);

 private:
  struct Plan {
    std::int64_t name = 0;
    std::int64_t taken = 0;
    Score score = blocked;  // of its best try since it was last taken
    Layout layout;
  };

  std::int64_t tries_of(std::int64_t draft) const;
  std::int64_t try_length_of(std::int64_t draft) const;
  void make_try();
  void enter(Scored found);

  Problem problem_;
  int budget_;
  double full_length_;
  int tries_;
  PlanNamer namer_{problem_};

  std::int64_t count_ = 0;
  std::vector<Plan> plans_;
  int squeeze_;
  // Of the present draft:
  std::int64_t seed_ = 0;
  std::int64_t left_ = 0;
  std::unique_ptr<Strategy> try_;  // while one is under way
};

}  // namespace longmaze
