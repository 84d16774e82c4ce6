#pragma once

#include <memory>

#include "core/fast/scorer.hpp"
#include "core/kernels/leg_kernel.hpp"

namespace longmaze {

/// A set of cells at which walks begin or end, in the forms that routers need.
struct Terminal {
  Cells cells;
  bool must_all_connect = false;
  Planes bits{};
  LegKernel flood_from = nullptr;
};

struct Way {
  Score length = blocked;
  Score score = 0;  // the length, or under fire the exposure
};

/// Plans one walker's shortest routes. It floods from the goals, so that the way can be traced from a source
/// with ties broken in compass order.
class Router {
 public:
  virtual ~Router() = default;

  virtual void assign(const CellFlags& open) = 0;
  virtual void flip(Cell cell) = 0;

  /// Fills in the rest of a terminal from its cells.
  virtual void prepare(Terminal& /*terminal*/) const {}

  /// The way from the nearest source. With `to_every_source` all must be reachable. `unseen` receives a
  /// summary of the flood for `may_have_met`.
  virtual Way flood(const Terminal& sources, const Terminal& goals, bool to_every_source, Planes& unseen) = 0;
  /// Whether the source is one of the nearest in the last flood.
  virtual bool is_nearest(Cell source) const = 0;
  /// Appends the way from a source that the last flood reached to the goals, both ends included.
  virtual void trace(Cell source, std::vector<Cell>& path) const = 0;

  /// False only if the flood with that summary reached none of the terminal's cells.
  virtual bool may_have_met(const Planes& /*unseen*/, const Terminal& /*terminal*/) const { return true; }

  /// False only if that flood reached no neighbour of the cell.
  virtual bool may_have_touched(const Planes& /*unseen*/, Cell /*cell*/) const { return true; }
};

/// The fastest router that knows the problem's traits.
std::unique_ptr<Router> make_router(const Problem& problem);

/// Bitboards, for 4 moves. Null unless the board fits in planes.
std::unique_ptr<Router> make_plane_router(const Problem& problem);
/// For 4 moves and ice on any board.
std::unique_ptr<Router> make_ice_router(const Problem& problem);

}  // namespace longmaze
