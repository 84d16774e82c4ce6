#include "core/model/shortest_order.hpp"

#include <algorithm>
#include <bit>

namespace longmaze {
namespace {

/// What is left to walk in one pair of braces and after it.
struct GroupTable {
  int first = 0;
  int count = 0;
  std::vector<Effort> ways;  // by stop, then by next stop
  std::vector<Effort>
      rests;  // by the set of stops that are left, then by the stop at which the walker stands

  /// The best of the stops that are left to go to next, given the ways to each.
  std::pair<Effort, int> best_next(unsigned left, const Effort* ways_on) const {
    std::pair<Effort, int> best = {{}, std::countr_zero(left)};
    for (unsigned rest = left; rest != 0; rest &= rest - 1) {
      const int next = std::countr_zero(rest);
      const Effort effort = ways_on[next] + rests[(left ^ 1U << next) * count + next];
      if (effort < best.first) best = {effort, next};
    }
    return best;
  }

  std::pair<Effort, int> best_entry(int from, const EffortBetween& between) const {
    std::vector<Effort> ways_in(count);
    for (int stop = 0; stop < count; ++stop) ways_in[stop] = between(from, first + stop);
    return best_next((1U << count) - 1, ways_in.data());
  }
};

}  // namespace

std::size_t end_of_groups(const Lane& lane, std::size_t first) {
  while (first < lane.stops.size() && lane.stops[first].group != 0) ++first;
  return first;
}

std::vector<int> shortest_order(const Lane& lane, std::size_t first, const EffortBetween& between) {
  const auto end = static_cast<int>(end_of_groups(lane, first));
  std::vector<GroupTable> tables;  // the last group first
  for (int last = end; last > static_cast<int>(first); last = tables.back().first) {
    GroupTable table = {last - 1, 1};
    for (; table.first > 0 && lane.stops[table.first - 1].group == lane.stops[last - 1].group; --table.first)
      ++table.count;
    const int count = table.count;
    table.ways.resize(count * count);
    table.rests.resize(count << count);
    for (int to = 0; to < count; ++to) {
      for (int from = 0; from < count; ++from) {
        if (from != to) table.ways[from * count + to] = between(table.first + from, table.first + to);
      }
    }
    for (int stop = 0; stop < count; ++stop) {
      table.rests[stop] = !tables.empty() ? tables.back().best_entry(table.first + stop, between).first
                          : end < std::ssize(lane.stops) ? between(table.first + stop, end)
                                                         : Effort{0, 0};
    }
    for (unsigned left = 1; left < 1U << count; ++left) {
      for (int stop = 0; stop < count; ++stop) {
        if ((left >> stop & 1) == 0)
          table.rests[left * count + stop] = table.best_next(left, &table.ways[stop * count]).first;
      }
    }
    tables.push_back(std::move(table));
  }
  std::vector<int> order;
  for (auto table = tables.rbegin(); table != tables.rend(); ++table) {
    int stop = table->best_entry(order.empty() ? -1 : order.back(), between).second;
    for (unsigned left = (1U << table->count) - 1;;) {
      order.push_back(table->first + stop);
      left ^= 1U << stop;
      if (left == 0) break;
      stop = table->best_next(left, &table->ways[stop * table->count]).second;
    }
  }
  return order;
}

}  // namespace longmaze
