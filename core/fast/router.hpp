#pragma once

#include <memory>

#include "core/fast/graph_flood.hpp"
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

/// Plans one walker's shortest routes. It floods from the goals, so that the way can be traced from a source
/// with ties broken in the board's order.
class Router {
 public:
  virtual ~Router() = default;

  virtual void assign(const CellFlags& open) = 0;
  virtual void flip(Cell cell) = 0;

  /// Fills in the rest of a terminal from its cells.
  virtual void prepare(Terminal& /*terminal*/) const {}

  /// The way from the nearest source. With `to_every_source` all must be reachable. `unseen` receives a
  /// summary of the flood for `may_have_met`.
  virtual Effort flood(const Terminal& sources, const Terminal& goals, bool to_every_source,
                       Planes& unseen) = 0;
  /// Whether the source is one of the nearest in the last flood.
  virtual bool is_nearest(Cell source) const = 0;
  /// Appends the way from a source that the last flood reached to the goals, both ends included, and the
  /// cells beside it that its steps rest on.
  virtual void trace(Cell source, Cells& path, Cells& sides) const = 0;

  /// False only if the flood with that summary reached none of the terminal's cells.
  virtual bool may_have_met(const Planes& /*unseen*/, const Terminal& /*terminal*/) const { return true; }

  /// False only if that flood reached no neighbour of the cell.
  virtual bool may_have_touched(const Planes& /*unseen*/, Cell /*cell*/) const { return true; }
};

/// For any problem.
class GraphRouter final : public Router {
 public:
  GraphRouter(const Problem& problem, std::shared_ptr<const Graph> graph, const std::vector<Score>& weights)
      : flood_(problem, std::move(graph), weights, false) {}

  void assign(const CellFlags& open) override { flood_.assign(open); }
  void flip(Cell cell) override { flood_.flip(cell); }
  Effort flood(const Terminal& sources, const Terminal& goals, bool to_every_source, Planes& unseen) override;
  bool is_nearest(Cell source) const override { return flood_.effort(source) == nearest_; }
  void trace(Cell source, Cells& path, Cells& sides) const override { flood_.trace(source, path, sides); }

  GraphFlood& floods() { return flood_; }

 private:
  GraphFlood flood_;
  Effort nearest_;
};

/// The quickest accelerator for the square grid that knows the problem's traits; null if there is none.
std::unique_ptr<Router> make_square_router(const Problem& problem);

/// Bitboards, for 4 moves. Null unless the board fits in planes.
std::unique_ptr<Router> make_plane_router(const Problem& problem);

}  // namespace longmaze
