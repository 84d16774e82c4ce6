#pragma once

#include "core/fast/flood_scorer.hpp"
#include "search/chain/archive.hpp"

namespace longmaze {

/// Whether moves of walls or towers are quicker with the flood scorer than with fields. Those have to be
/// repaired after each move that is made, and many more moves of towers are made than of walls.
inline bool walks_on_floods(const Problem& problem) {
  return problem.kind() != Kind::box && (!problem.has_plain_walls() || problem.size.cells() <= 1000) &&
         takes_floods(problem);
}

/// The cells of the route, on which new towers are tried. A flood scorer is slow to tell them, and a route
/// changes little in a move, so with that they are those of some moves ago.
class RouteMemory {
 public:
  /// Null for the usual one.
  static std::unique_ptr<Scorer> scorer_for(const Problem& problem) {
    return walks_on_floods(problem) ? make_flood_scorer(problem) : nullptr;
  }

  RouteMemory(const Problem& problem, Scorer& scorer) : scorer_(scorer), lags_(walks_on_floods(problem)) {}

  const Cells& cells() const { return *cells_; }

  void forget() { moves_left_ = 0; }
  /// Settles the scorer on the layout at which the walk has arrived.
  void follow() {
    if (!lags_) return void(cells_ = &scorer_.trail().cells);
    scorer_.settle();
    if (--moves_left_ >= 0) return;
    remembered_ = scorer_.trail().cells;
    moves_left_ = static_cast<int>(remembered_.size() / cells_per_move);
  }

  void declare(Archive& archive) {
    if (!lags_) return;
    archive.field("route", remembered_);
    archive.field("route_moves_left", moves_left_);
  }

 private:
  static constexpr std::size_t cells_per_move = 7;  // a longer route is remembered for longer

  Scorer& scorer_;
  bool lags_;
  Cells remembered_;
  const Cells* cells_ = &remembered_;
  int moves_left_ = 0;
};

}  // namespace longmaze
