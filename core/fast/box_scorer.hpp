#pragma once

#include <optional>

#include "core/fast/scorer.hpp"
#include "core/kernels/box_kernel.hpp"
#include "core/kernels/queue_board.hpp"
#include "core/kernels/row_kernel.hpp"

namespace longmaze {

/// Scores boxes with whichever kernel is fastest: planes where the board fits in them, rows on a larger
/// board with few solid cells, and the queue on the rest. The start must stay open.
class BoxScorer final : public Scorer {
 public:
  explicit BoxScorer(const Problem& problem);

  void assign(const Layout& layout) override;
  void flip(Cell cell) override;
  void move_start(Cell cell) override { start_ = cell; }
  Score score() override;
  const Trail& trail() override;
  int batch_size() const override { return geometry_ ? kernels_.batch_size : 1; }
  void score_each(std::span<const Change> changes, std::span<Score> scores) override;

 private:
  Cell start() const { return start_ != no_cell ? start_ : problem_.starts().front(); }
  Cell start_after(const Change& change) const { return change.start == no_cell ? start() : change.start; }
  Score score_one(const Change& change) const;
  void score_batch(std::span<const Change> changes, std::span<Score> scores);

  LayoutBatch batch_;
  const Problem& problem_;
  std::optional<PlaneGeometry> geometry_;
  BoxKernels kernels_{};
  Planes open_{};
  KeptFlood kept_;  // that of the last trail
  std::optional<RowBoard> rows_;
  QueueBoard queue_;
  CellFlags is_open_;
  int solid_cells_ = 0;
  Trail trail_;
};

/// For a box on any board, under any costs.
std::unique_ptr<Scorer> make_graph_box_scorer(const Problem& problem);

}  // namespace longmaze
