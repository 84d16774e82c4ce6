// The walk of one lane, written once for everything that can plan a way: floods of any kind, and trees.
//
// A `Planner` has a type `Place` for where a walker may stand, and these members:
//   Place start(int lane)
//   std::span<const int> order(int lane, Place from, std::size_t first)   the stops in braces from `first` on
//   std::optional<Stretch<Place>> go(int lane, Place from, int stop, unsigned unspent_teleports)
//   bool arrive(Score lane_so_far)   at each stop; false gives the walk up
#pragma once

#include "core/fast/scorer.hpp"

namespace longmaze {

/// A planned way, as far as the walker follows it: up to its stop, or into a teleport.
template <class Place>
struct Stretch {
  Score score = 0;
  int teleport = -1;
  Place next{};  // the cell that it has reached, or the teleport's exits
};

/// The lane's score, or `blocked`.
template <class Planner>
Score walk_lane(const Problem& problem, int lane, Planner& planner) {
  const std::vector<Stop>& stops = problem.lanes[lane].stops;
  unsigned unspent = (1U << problem.tiles.teleports.size()) - 1;
  typename Planner::Place here = planner.start(lane);
  std::span<const int> chosen;
  Score score = 0;
  for (std::size_t visit = 0; visit < stops.size(); ++visit) {
    int stop = static_cast<int>(visit);
    if (stops[visit].group != 0) {
      chosen = chosen.size() > 1 ? chosen.subspan(1) : planner.order(lane, here, visit);
      stop = chosen.front();
    }
    for (int teleport = 0; teleport >= 0;) {
      const auto stretch = planner.go(lane, here, stop, unspent);
      if (!stretch) return blocked;
      score += stretch->score;
      here = stretch->next;
      teleport = stretch->teleport;
      if (teleport >= 0) unspent &= ~(1U << teleport);
    }
    if (!planner.arrive(score)) return blocked;
  }
  return score;
}

/// The score of all lanes, or `blocked`.
template <class Planner>
Score walk_lanes(const Problem& problem, Planner& planner) {
  Score score = problem.combine == Combine::min ? INT64_MAX : 0;
  for (int lane = 0; lane < std::ssize(problem.lanes); ++lane) {
    const Score its_score = walk_lane(problem, lane, planner);
    if (its_score == blocked) return blocked;
    score = problem.combine == Combine::min ? std::min(score, its_score) : score + its_score;
  }
  return score;
}

}  // namespace longmaze
