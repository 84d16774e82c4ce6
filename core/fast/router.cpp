#include "core/fast/router.hpp"

#include "core/kernels/cost_board.hpp"
#include "core/kernels/queue_board.hpp"

namespace longmaze {
namespace {

/// Floods a QueueBoard or a CostBoard.
template <class Board>
class BoardRouter final : public Router {
 public:
  BoardRouter(Board board, bool under_fire) : board_(std::move(board)), under_fire_(under_fire) {}

  void assign(const CellFlags& open) override { board_.assign(open); }
  void flip(Cell cell) override { board_.flip(cell); }

  Way flood(const Terminal& sources, const Terminal& goals, bool to_every_source,
            Planes& /*unseen*/) override {
    board_.flood(goals.cells, sources.cells, to_every_source ? static_cast<int>(sources.cells.size()) : 1);
    nearest_ = {CostBoard::far, 0};
    for (const Cell source : sources.cells) {
      const CostBoard::Effort effort = effort_at(board_, source);
      if (effort.first == CostBoard::far && to_every_source) return {};
      nearest_ = std::min(nearest_, effort);
    }
    if (nearest_.first == CostBoard::far) return {};
    return {nearest_.first, under_fire_ ? nearest_.second : nearest_.first};
  }

  bool is_nearest(Cell source) const override { return effort_at(board_, source) == nearest_; }
  void trace(Cell source, std::vector<Cell>& path) const override { board_.trace(source, path); }

 private:
  static CostBoard::Effort effort_at(const CostBoard& board, Cell cell) { return board.effort(cell); }
  static CostBoard::Effort effort_at(const QueueBoard& board, Cell cell) {
    return {board.distance(cell) < 0 ? CostBoard::far : board.distance(cell), 0};
  }

  Board board_;
  bool under_fire_;
  CostBoard::Effort nearest_;
};

}  // namespace

std::unique_ptr<Router> make_router(const Problem& problem) {
  const Traits traits = traits_of(problem);
  if (traits.within(step_counting.without({Trait::diagonals}))) {
    if (std::unique_ptr<Router> router = make_plane_router(problem)) return router;
    if (traits.has(Trait::ice)) return make_ice_router(problem);
  }
  if (traits.within(step_counting.without({Trait::ice})))
    return std::make_unique<BoardRouter<QueueBoard>>(QueueBoard(problem.size, problem.moves), false);
  return std::make_unique<BoardRouter<CostBoard>>(CostBoard(problem, false), traits.has(Trait::fire));
}

}  // namespace longmaze
