#include "search/local/bridges.hpp"

#include <algorithm>

#include "core/fast/scorer.hpp"
#include "core/support/random.hpp"

namespace longmaze {

BridgeFinder::BridgeFinder(const Problem& problem)
    : problem_(problem),

      group_of_(problem.size.cells(), -1),
      neighbours_(problem.size.cells(), {no_cell, no_cell, no_cell, no_cell}),
      parents_(problem.size.cells()),
      rings_(problem.size.cells()) {
  const auto add_group = [&](const Cells& cells) {
    if (std::ranges::count(groups_, cells) == 0) groups_.push_back(cells);
  };
  for (const Lane& lane : problem.lanes) {
    add_group(lane.starts);
    for (const Stop& stop : lane.stops) add_group(stop.cells);
  }
  for (const Teleport& teleport : problem.tiles.teleports) add_group(teleport.exits);

  for (int group = 0; group < std::ssize(groups_); ++group) {
    for (const Cell cell : groups_[group]) group_of_[cell] = group;
  }
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    int count = 0;
    for_each_neighbour(problem.size, cell, Moves::four, [&](Cell next) {
      if (!problem.is_rock(next)) neighbours_[cell][count++] = next;
    });
  }
}

void BridgeFinder::reach(Cell cell, Cell parent) {
  parents_[cell] = parent;
  order_.push_back(cell);
  if (group_of_[cell] < 0) return;
  for (const Cell other : groups_[group_of_[cell]]) {
    if (other == cell) continue;
    parents_[other] = cell;
    order_.push_back(other);
  }
}

// Each edge outside a spanning tree closes one ring, and gives a random word to both of its ends. Summed over
// a subtree, the words cancel unless a ring passes the edge above it (Pritchard and Thurimella).
void BridgeFinder::survey(const Layout& layout) {
  std::ranges::fill(parents_, no_cell);
  std::ranges::fill(rings_, 0);
  order_.clear();
  std::size_t head = 0;
  for (const Cells& group : groups_) {
    if (!group.empty() && parents_[group.front()] == no_cell) reach(group.front(), group.front());
    while (head < order_.size()) {
      const Cell cell = order_[head++];
      for (const Cell next : neighbours_[cell]) {
        if (next == no_cell || layout.walls[next] || next == parents_[cell]) continue;
        if (parents_[next] == no_cell) {
          reach(next, cell);
        } else if (parents_[next] != cell) {
          rings_[cell] ^= scramble(std::uint64_t(std::min(cell, next)) << 32 | std::max(cell, next));
        }
      }
    }
  }
  for (auto cell = order_.rbegin(); cell != order_.rend(); ++cell) rings_[parents_[*cell]] ^= rings_[*cell];
}

}  // namespace longmaze
