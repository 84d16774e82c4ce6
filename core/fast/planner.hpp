#pragma once

#include <memory>

#include "core/kernels/leg_kernel.hpp"

namespace longmaze {

/// A set of cells at which walks begin or end, in the forms that planners need.
struct Place {
  Cells cells;
  Planes bits{};
  LegKernel flood_from = nullptr;
};

/// Plans one walker's shortest routes. It floods from the goals, so that the way can be traced from a source
/// with ties broken in compass order.
class Planner {
 public:
  virtual ~Planner() = default;

  virtual void assign(const CellFlags& open) = 0;
  virtual void flip(Cell cell) = 0;

  /// Fills in the rest of a place from its cells.
  virtual void prepare(Place& /*place*/) const {}

  /// The distance of the nearest source, or `blocked`. With `to_every_source` all must be reachable.
  /// `unseen` receives a summary of the flood for `may_have_met`.
  virtual int flood(const Place& sources, const Place& goals, bool to_every_source, Planes& unseen) = 0;

  /// Whether a source lies at that distance in the last flood.
  virtual bool lies_at(Cell source, int distance) const = 0;

  /// Appends the way from that source to the goals, both ends included.
  virtual void trace(Cell source, int distance, std::vector<Cell>& path) const = 0;

  /// False only if the flood with that summary reached none of the place's cells.
  virtual bool may_have_met(const Planes& /*unseen*/, const Place& /*place*/) const { return true; }

  /// False only if that flood reached no neighbour of the cell.
  virtual bool may_have_touched(const Planes& /*unseen*/, Cell /*cell*/) const { return true; }
};

/// Bitboards, for 4 moves on a board that fits in planes; otherwise null.
std::unique_ptr<Planner> make_plane_planner(const Problem& problem);

/// For any board without ice.
std::unique_ptr<Planner> make_queue_planner(const Problem& problem);

}  // namespace longmaze
