#include "core/fast/planner.hpp"
#include "core/fast/scorer.hpp"
#include "core/kernels/queue_board.hpp"

namespace longmaze {
namespace {

class QueuePlanner final : public Planner {
 public:
  explicit QueuePlanner(const Problem& problem) : board_(problem.size, problem.moves) {}

  void assign(const CellFlags& open) override { board_.assign(open); }
  void flip(Cell cell) override { board_.flip(cell); }

  int flood(const Place& sources, const Place& goals, bool to_every_source, Planes& /*unseen*/) override {
    board_.flood(goals.cells, sources.cells, to_every_source ? static_cast<int>(sources.cells.size()) : 1);
    int nearest = blocked;
    for (const Cell source : sources.cells) {
      const int distance = board_.distance(source);
      if (distance < 0 && to_every_source) return blocked;
      if (distance >= 0 && (nearest == blocked || distance < nearest)) nearest = distance;
    }
    return nearest;
  }

  bool lies_at(Cell source, int distance) const override { return board_.distance(source) == distance; }
  void trace(Cell source, int /*distance*/, std::vector<Cell>& path) const override {
    board_.trace(source, path);
  }

 private:
  QueueBoard board_;
};

}  // namespace

std::unique_ptr<Planner> make_queue_planner(const Problem& problem) {
  return std::make_unique<QueuePlanner>(problem);
}

}  // namespace longmaze
