#pragma once

#include <vector>

#include "core/model/maze.hpp"

namespace longmaze {

/// Finds the corridors that no route can get around. Making one longer adds the same to every route that
/// uses it, so no walker changes its mind and the new score follows without a BFS.
///
/// The cells of one stop, and all starts or exits that a walker chooses among, count as joined.
class BridgeFinder {
 public:
  explicit BridgeFinder(const Problem& problem);

  void survey(const Layout& layout);

  /// For a cell with two open neighbours, in the layout last surveyed.
  bool is_bridge(Cell cell) const { return rings_[cell] == 0; }

 private:
  void reach(Cell cell, Cell parent);

  const Problem& problem_;
  std::vector<Cells> groups_;
  std::vector<int> group_of_;
  std::vector<std::array<Cell, 4>> neighbours_;  // those that are no rock, padded with `no_cell`
  std::vector<Cell> parents_;
  std::vector<Cell> order_;
  std::vector<std::uint64_t> rings_;
};

}  // namespace longmaze
