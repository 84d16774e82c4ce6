// The order in which to build a maze, so that it is long in every round.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "core/analysis/purses.hpp"
#include "core/model/maze.hpp"

namespace longmaze {

inline constexpr int most_ordered_towers = 5000;

struct Round {
  std::vector<Tower> towers;
  std::optional<Score> score;  // once they stand; only teleports can leave none
};

/// How far the search for an order has come.
struct OrderProgress {
  std::vector<int> best;  // numbers of the maze's towers, in the order of their building
  double share = 0;       // of the work
};

struct OrderSettings {
  Purses purses;
  std::optional<std::int64_t> evaluations;  // none: to suit the board, or as many as the time allows
  std::uint64_t seed = 0;
  /// Once it says yes, the best order so far is returned.
  std::function<bool()> should_stop;
  /// The share of a time limit that has passed.
  std::function<double()> time_spent;
  /// Called often, once there is an order. `from` takes it up again.
  std::function<void(const OrderProgress&)> on_progress;
  std::optional<OrderProgress> from;
};

/// Makes the sum of the rounds' scores as large as it can. A free start stays where the whole maze has it,
/// and the towers that it sells are gone before the first round.
/// Throws InputError if the maze has no score, or is too large.
std::vector<Round> build_order(const Maze& maze, const OrderSettings& settings);

}  // namespace longmaze
