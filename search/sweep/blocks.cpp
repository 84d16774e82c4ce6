#include "search/sweep/blocks.hpp"

#include <algorithm>

namespace longmaze {
namespace {

/// Hopcroft and Tarjan's search for blocks: the largest parts that no one cell divides.
struct BlockVisit {
  int order = 0;  // from 1
  int low = 0;    // the earliest order that its subtree has an edge to
  int side = 0;   // the next to try
  // Of its subtree, as far as that lies in the block which it shares with its parent:
  int cells = 1;
  int edges = 0;
  int steps_beyond = 0;  // the most through later blocks
};

}  // namespace

int steps_by_blocks(const Problem& problem, Cell start) {
  std::vector<BlockVisit> visits(problem.size.cells());
  int order = visits[start].order = 1;
  for (std::vector<Cell> path = {start};;) {
    BlockVisit& visit = visits[path.back()];
    if (visit.side < 4) {
      const Direction& side = compass[visit.side++];
      const Cell next = problem.size.offset(path.back(), side.rows, side.columns);
      if (next == no_cell || problem.is_rock(next)) continue;
      if (visits[next].order == 0) {
        visits[next].order = visits[next].low = ++order;
        path.push_back(next);
      } else if (visits[next].order < visit.order) {
        visit.low = std::min(visit.low, visits[next].order);
        ++visit.edges;
      }
      continue;
    }
    path.pop_back();
    if (path.empty()) return visit.steps_beyond;
    BlockVisit& parent = visits[path.back()];
    int steps = visit.steps_beyond;
    if (visit.low >= parent.order) {
      steps += std::min(visit.cells + 1, most_path_cells(visit.cells + 1, visit.edges)) - 1;
    } else {
      parent.low = std::min(parent.low, visit.low);
      parent.cells += visit.cells;
      parent.edges += visit.edges;
    }
    parent.steps_beyond = std::max(parent.steps_beyond, steps);
  }
}

}  // namespace longmaze
