// The way to the farthest cell, on any board and under any costs.
#include <utility>

#include "core/fast/box_scorer.hpp"
#include "core/fast/graph_flood.hpp"

namespace longmaze {
namespace {

class GraphBoxScorer final : public Scorer {
 public:
  explicit GraphBoxScorer(const Problem& problem)
      : problem_(problem),
        flood_(problem, std::make_shared<Graph>(graph_of(problem)), no_weights_, true),
        trail_{.walks = CellFlags(problem.size.cells())} {}

  void assign(const Layout& layout) override {
    flood_.assign(open_cells(problem_, layout));
    start_ = layout.start ? *layout.start : problem_.starts().front();
  }
  void flip(Cell cell) override { flood_.flip(cell); }
  void move_start(Cell cell) override { start_ = cell; }

  Score score() override {
    flood_.flood({&start_, 1});
    return flood_.effort(flood_.last_reached()).length;
  }

  const Trail& trail() override {
    score();
    for (const Cell cell : trail_.cells) trail_.walks[cell] = 0;
    trail_.cells.clear();
    sides_.clear();
    flood_.trace(flood_.last_reached(), trail_.cells, sides_);
    for (const Cell cell : trail_.cells) trail_.walks[cell] = 1;
    const auto walked = std::ssize(trail_.cells);
    for (const Cell side : sides_) {
      if (std::exchange(trail_.walks[side], 1) == 0) trail_.cells.push_back(side);
    }
    for (const Cell side : std::span(trail_.cells).subspan(walked)) trail_.walks[side] = 0;
    return trail_;
  }

 private:
  const Problem& problem_;
  std::vector<Score> no_weights_;
  GraphFlood flood_;
  Cells sides_;
  Trail trail_;
};

}  // namespace

std::unique_ptr<Scorer> make_graph_box_scorer(const Problem& problem) {
  return std::make_unique<GraphBoxScorer>(problem);
}

}  // namespace longmaze
