// Plans a walk where there is only one way between two nodes. It is written against `Ways`, which
// gives `distance` and `turns_first`, so it serves both a tree and the estimate of a move.
#pragma once

#include <bit>
#include <numeric>

#include "core/fast/walk.hpp"
#include "core/model/lanes.hpp"
#include "core/model/shortest_order.hpp"
#include "search/trees/tree.hpp"

namespace longmaze {

/// A planned way, as far as the walker follows it: up to the goal or a teleport.
struct Passage {
  Node source = no_cell;
  Node goal = no_cell;
  Node end = no_cell;
  Length length = 0;
};

/// A planner for `walk_lanes`. It calls `Note` with each passage.
template <class Ways, class Note>
class TreeWalk {
 public:
  using Place = std::span<const Node>;

  /// `tree` tells which cells of each terminal can be reached.
  TreeWalk(const Problem& problem, const NodeMap& map, const Tree& tree, const Ways& ways, Note note)
      : problem_(problem), map_(map), tree_(tree), ways_(ways), note_(note) {}

  Score score() { return walk_lanes(problem_, *this); }

  Place start(int lane) const { return tree_.members(map_.itineraries[lane].starts); }
  static bool arrive(Score /*lane_so_far*/) { return true; }

  std::optional<Stretch<Place>> go(int lane, Place from, int stop, unsigned unspent) {
    const NodeMap::Itinerary& itinerary = map_.itineraries[lane];
    Passage passage = plan(from, tree_.members(itinerary.stops[stop]), tree_.members(itinerary.rocks));
    if (passage.goal == no_cell) return std::nullopt;
    const int jump = cut_at_first_jump(passage, unspent);
    note_(passage);
    reached_ = passage.goal;
    return Stretch<Place>{map_.score_of(passage.length, passage.source, passage.end), jump,
                          jump >= 0 ? tree_.members(map_.jumps[jump].exits) : Place(&reached_, 1)};
  }

  /// In a tree, to put each stop where it adds least gives the shortest order. A tour that may end anywhere
  /// ends at the farthest stop. The group must lie between single cells, and not beside another.
  std::span<const int> order(int lane, Place from, std::size_t first) {
    const std::vector<int>& stops = map_.itineraries[lane].stops;
    const auto count = static_cast<int>(end_of_groups(problem_.lanes[lane], first) - first);
    const bool goes_on = first + count < stops.size();
    std::iota(order_.begin(), order_.begin() + count + 1, first);
    const auto node = [&](int stop) { return map_.terminals[stops[stop]].front(); };
    if (from.empty() || !std::all_of(order_.begin(), order_.begin() + count + goes_on,
                                     [&](int stop) { return tree_.has(node(stop)); }))
      return std::span(order_).first(count);
    const auto distance_to = [&](int stop) { return ways_.distance(from.front(), node(stop)); };
    std::iter_swap(order_.begin(), goes_on ? order_.begin() + count
                                           : std::ranges::max_element(order_.begin(), order_.begin() + count,
                                                                      {}, distance_to));
    std::array<Length, most_stops_in_braces + 1> ways = {
        distance_to(order_[0])};  // to each that has its place
    for (int placed = 1; placed < count + goes_on; ++placed) {
      std::array<Length, 4> best = {INT64_MAX};  // what it adds, where, and the ways before and after
      Length before = distance_to(order_[placed]);
      for (int place = 0; place < placed; ++place) {
        const Length after = ways_.distance(node(order_[placed]), node(order_[place]));
        if (before + after - ways[place] < best[0])
          best = {before + after - ways[place], place, before, after};
        before = after;
      }
      ways[placed] = best[2];
      ways[best[1]] = best[3];
      const auto insert = [&](auto* list) { std::rotate(list + best[1], list + placed, list + placed + 1); };
      insert(order_.data());
      insert(ways.data());
    }
    return std::span(order_).first(count);
  }

 private:
  Passage plan(std::span<const Node> sources, std::span<const Node> goals,
               std::span<const Node> rocks) const {
    Passage best = {.length = INT64_MAX};
    for (const Node source : sources) {
      for (const Node goal : goals) {
        const Length length = ways_.distance(source, goal);
        const auto is_in_the_way = [&](Node rock) {
          return ways_.distance(source, rock) + ways_.distance(rock, goal) == length;
        };
        if (length > best.length || std::ranges::any_of(rocks, is_in_the_way)) continue;
        if (length < best.length || (source == best.source && ways_.turns_first(source, goal, best.goal))) {
          best = {source, goal, goal, length};
        }
      }
    }
    return best;
  }

  /// Returns the teleport, or -1 if the way has no unspent one.
  int cut_at_first_jump(Passage& passage, unsigned unspent) const {
    const Length whole = passage.length;
    int first = -1;
    for (; unspent != 0; unspent &= unspent - 1) {
      const int jump = std::countr_zero(unspent);
      for (const Node entrance : tree_.members(map_.jumps[jump].entrances)) {
        const Length length = ways_.distance(passage.source, entrance);
        if (length >= passage.length || length + ways_.distance(entrance, passage.goal) != whole) continue;
        passage.end = entrance;
        passage.length = length;
        first = jump;
      }
    }
    return first;
  }

  const Problem& problem_;
  const NodeMap& map_;
  const Tree& tree_;
  const Ways& ways_;
  Note note_;
  Node reached_ = no_cell;
  std::array<int, most_stops_in_braces + 1> order_;
};

}  // namespace longmaze
