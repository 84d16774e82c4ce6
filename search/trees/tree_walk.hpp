// The walkers' rules where there is only one way between two nodes. They are written against `Ways`, which
// gives `distance` and `turns_first`, so they serve both a tree and the estimate of a move.
#pragma once

#include <bit>

#include "search/trees/tree.hpp"

namespace longmaze {

/// A planned way, as far as the walker follows it: up to the goal or a teleport.
struct Passage {
  Node source = no_cell;
  Node goal = no_cell;
  Node end = no_cell;
  int steps = 0;
};

template <class Ways>
class TreeWalk {
 public:
  /// `tree` tells which cells of each terminal can be reached.
  TreeWalk(const NodeMap& map, const Tree& tree, const Ways& ways) : map_(map), tree_(tree), ways_(ways) {}

  /// The score, or `blocked`. Calls `note` with each passage.
  template <class Note>
  int score(Note note) const {
    int steps = 0;
    for (const NodeMap::Itinerary& itinerary : map_.itineraries) {
      unsigned unspent = (1U << map_.jumps.size()) - 1;
      std::span<const Node> sources = tree_.members(itinerary.starts);
      Node reached = no_cell;
      for (auto stop = itinerary.stops.begin(); stop != itinerary.stops.end();) {
        Passage passage = plan(sources, tree_.members(*stop), tree_.members(itinerary.rocks));
        if (passage.goal == no_cell) return blocked;
        if (const int jump = cut_at_first_jump(passage, unspent); jump >= 0) {
          unspent &= ~(1U << jump);
          sources = tree_.members(map_.jumps[jump].exits);
        } else {
          reached = passage.goal;
          sources = {&reached, 1};
          ++stop;
        }
        steps += passage.steps;
        note(passage);
      }
    }
    return steps;
  }

 private:
  Passage plan(std::span<const Node> sources, std::span<const Node> goals,
               std::span<const Node> rocks) const {
    Passage best = {.steps = map_.size()};
    for (const Node source : sources) {
      for (const Node goal : goals) {
        const int steps = ways_.distance(source, goal);
        const auto is_in_the_way = [&](Node rock) {
          return ways_.distance(source, rock) + ways_.distance(rock, goal) == steps;
        };
        if (steps > best.steps || std::ranges::any_of(rocks, is_in_the_way)) continue;
        if (steps < best.steps || (source == best.source && ways_.turns_first(source, goal, best.goal))) {
          best = {source, goal, goal, steps};
        }
      }
    }
    return best;
  }

  /// Returns the teleport, or -1 if the way has no unspent one.
  int cut_at_first_jump(Passage& passage, unsigned unspent) const {
    const int length = passage.steps;
    int first = -1;
    for (; unspent != 0; unspent &= unspent - 1) {
      const int jump = std::countr_zero(unspent);
      for (const Node entrance : tree_.members(map_.jumps[jump].entrances)) {
        const int steps = ways_.distance(passage.source, entrance);
        if (steps >= passage.steps || steps + ways_.distance(entrance, passage.goal) != length) continue;
        passage.end = entrance;
        passage.steps = steps;
        first = jump;
      }
    }
    return first;
  }

  const NodeMap& map_;
  const Tree& tree_;
  const Ways& ways_;
};

}  // namespace longmaze
