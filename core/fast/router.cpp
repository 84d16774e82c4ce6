#include "core/fast/router.hpp"

#include "core/kernels/queue_board.hpp"

namespace longmaze {
namespace {

/// The nearest source's effort, unless there is none or one that must be connected is not.
template <class EffortAt>
Effort least_effort(const Cells& sources, bool to_every_source, EffortAt effort_at) {
  Effort least;
  for (const Cell source : sources) {
    const Effort effort = effort_at(source);
    if (!effort.is_possible() && to_every_source) return {};
    least = std::min(least, effort);
  }
  return least;
}

class QueueRouter final : public Router {
 public:
  explicit QueueRouter(const Problem& problem) : board_(problem.size, problem.moves) {}

  void assign(const CellFlags& open) override { board_.assign(open); }
  void flip(Cell cell) override { board_.flip(cell); }

  Effort flood(const Terminal& sources, const Terminal& goals, bool to_every_source,
               Planes& /*unseen*/) override {
    board_.flood(goals.cells, sources.cells, to_every_source ? static_cast<int>(sources.cells.size()) : 1);
    return nearest_ = least_effort(sources.cells, to_every_source, [&](Cell source) {
             const int steps = board_.distance(source);
             return steps < 0 ? Effort() : Effort{steps, steps};
           });
  }

  bool is_nearest(Cell source) const override { return board_.distance(source) == nearest_.length; }
  void trace(Cell source, Cells& path, Cells& /*sides*/) const override { board_.trace(source, path); }

 private:
  QueueBoard board_;
  Effort nearest_;
};

}  // namespace

Effort GraphRouter::flood(const Terminal& sources, const Terminal& goals, bool to_every_source,
                          Planes& /*unseen*/) {
  flood_.flood(goals.cells, sources.cells, to_every_source ? static_cast<int>(sources.cells.size()) : 1);
  return nearest_ =
             least_effort(sources.cells, to_every_source, [&](Cell source) { return flood_.effort(source); });
}

std::unique_ptr<Router> make_square_router(const Problem& problem) {
  const Traits traits = traits_of(problem);
  if (traits.within(step_counting.without({Trait::diagonals}))) {
    if (std::unique_ptr<Router> router = make_plane_router(problem)) return router;
  }
  const bool needs_sides = problem.moves != Moves::four && problem.moves != Moves::eight;
  return traits.within(step_counting.without({Trait::ice})) && !needs_sides
             ? std::make_unique<QueueRouter>(problem)
             : nullptr;
}

}  // namespace longmaze
