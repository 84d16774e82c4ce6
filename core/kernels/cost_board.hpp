#pragma once

#include <span>

#include "core/kernels/padded_grid.hpp"
#include "core/model/prices.hpp"

namespace longmaze {

/// Dijkstra's search for any costs, and under fire. A map has only a few different step costs, so one plain
/// queue for each takes the place of a heap.
class CostBoard {
 public:
  using Effort = std::pair<Score, Score>;  // the distance, then the exposure
  static constexpr Score far = INT64_MAX;

  /// `outwards`: walkers leave the origins, as on a box. Otherwise they head for them.
  CostBoard(const Problem& problem, bool outwards);

  void assign(const CellFlags& open);
  void flip(Cell cell) { open_[grid_.position(cell)] ^= 1; }

  /// Floods from `origins` until it has settled `wanted` of the `sources` and all that is as near, or
  /// everything.
  void flood(std::span<const Cell> origins, std::span<const Cell> sources = {}, int wanted = 1);
  /// In the last flood. The distance is `far` if the cell was not reached.
  Effort effort(Cell cell) const { return efforts_[grid_.position(cell)]; }
  Cell last_reached() const { return grid_.cell(last_); }
  /// Appends the way from a settled cell to the origins, taking the first step in compass order.
  void trace(Cell from, std::vector<Cell>& path) const;

 private:
  struct Ground {
    std::uint8_t queue = 0;  // for straight steps onto it; the next is for diagonal ones
    std::uint8_t guns = 0;
  };
  struct Queue {
    Score cost = 0;
    std::vector<std::pair<Score, int>> entries;  // distances and positions
    std::size_t head = 0;
  };

  bool can_step(int from, int direction) const;
  int queue_for(int nearer, int farther, int direction) const;
  Effort effort_through(int nearer, int farther, int direction) const;
  Queue* nearest_queue();

  PaddedGrid grid_;
  Moves moves_;
  bool outwards_;
  CellFlags open_;
  std::vector<Ground> grounds_;
  std::vector<Queue> queues_;
  std::vector<Effort> efforts_;
  CellFlags is_source_;
  int last_ = 0;
};

}  // namespace longmaze
