// The order in which to build a maze, so that it is long in every round.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/model/maze.hpp"

namespace longmaze {

inline constexpr int most_ordered_towers = 5000;

struct Round {
  std::vector<Tower> towers;
  std::optional<Score> score;  // the reference scorer's, once they stand; only teleports can leave none
};

struct OrderSettings {
  int per_round = 1;                        // the last round takes what is left
  std::optional<std::int64_t> evaluations;  // none: to suit the board
  std::uint64_t seed = 0;
};

/// Makes the sum of the rounds' scores as large as it can. A free start stays where the whole maze has it.
/// Throws InputError if the maze has no score, or is too large.
std::vector<Round> build_order(const Maze& maze, const OrderSettings& settings);

/// The maze's towers, such that each is the one whose loss costs least once those after it are gone.
/// Only the last `count` are put in their places.
std::vector<Tower> cheapest_last(const Maze& maze, int count);

/// By cell: the round, from 1, in which it is built on, or 0.
std::vector<int> rounds_by_cell(Size size, const std::vector<Round>& rounds);

}  // namespace longmaze
