#pragma once

#include "search/local/landscape.hpp"
#include "search/local/soft_budget.hpp"

namespace longmaze {

/// Whether moves of walls or towers are quicker with the flood scorer than with fields. Those have to be
/// repaired after each move that is made, and many more moves of towers are made than of walls.
bool walks_on_floods(const Problem& problem);

/// What the landscapes of walls and of towers share: they build on the route, under a soft budget. A layout's
/// load is what it takes of that.
class PricedLandscape : public Landscape {
 public:
  void declare(Archive& archive) override;

 protected:
  PricedLandscape(const Problem& problem, std::vector<MoveTally> moves, SoftBudget budget);

  /// The score, whatever the budget.
  Score plain_score() const { return plain_.score; }
  /// A flood scorer is slow to tell the route's cells, and they change little in a move. So with that they
  /// are those of some moves ago.
  const Cells& route() const { return *route_; }
  void forget_route() { moves_left_ = 0; }

  /// Called before each proposal.
  void adapt_price(std::uint64_t ticket) {
    if (budget_.adapt(ticket, load_)) reprice();
  }
  /// Where a move leads that has this standing before its load is charged, if that is worth `floor`.
  std::optional<Standing> outcome(const Standing& plain, int load, Value floor) const {
    if (plain.score == blocked && plain_.score != blocked) return std::nullopt;
    return budget_.charged(plain, load).if_at_least(floor);
  }
  /// Settles on the layout at which the walk has arrived.
  void arrive(int load);

  SoftBudget budget_;
  Score unit_ = problem_.unit();

 private:
  PricedLandscape(const Problem& problem, std::vector<MoveTally> moves, SoftBudget budget, bool on_floods);

  void reprice() final;
  void follow_route();

  bool on_floods_;
  Standing plain_;
  int load_ = 0;
  Cells remembered_;
  const Cells* route_ = &remembered_;
  int moves_left_ = 0;  // until the route is looked at again
};

}  // namespace longmaze
