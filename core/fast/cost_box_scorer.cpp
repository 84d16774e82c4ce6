#include "core/fast/cost_box_scorer.hpp"

#include "core/kernels/cost_board.hpp"

namespace longmaze {
namespace {

class CostBoxScorer final : public Scorer {
 public:
  explicit CostBoxScorer(const Problem& problem) : problem_(problem), board_(problem, true) {}

  void assign(const Layout& layout) override {
    board_.assign(open_cells(problem_, layout));
    start_ = layout.start ? *layout.start : problem_.starts().front();
  }
  void flip(Cell cell) override { board_.flip(cell); }
  void move_start(Cell cell) override { start_ = cell; }

  Score score() override {
    board_.flood({&start_, 1});
    return board_.effort(board_.last_reached()).first;
  }

  const Trail& trail() override {
    score();
    trail_ = {.walks = CellFlags(problem_.size.cells())};
    board_.trace(board_.last_reached(), trail_.cells);
    for (const Cell cell : trail_.cells) trail_.walks[cell] = 1;
    return trail_;
  }

 private:
  const Problem& problem_;
  CostBoard board_;
  Trail trail_;
};

}  // namespace

std::unique_ptr<Scorer> make_cost_box_scorer(const Problem& problem) {
  return std::make_unique<CostBoxScorer>(problem);
}

}  // namespace longmaze
