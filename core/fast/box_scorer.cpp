#include "core/fast/box_scorer.hpp"

#include <algorithm>

namespace longmaze {

BoxScorer::BoxScorer(const Problem& problem)
    : problem_(problem),
      queue_(problem.size, problem.moves),
      trail_{.walks = CellFlags(problem.size.cells())} {
  if (problem.moves == Moves::eight_without_squeezing) return;  // which no bitboard kernel knows
  geometry_ = PlaneGeometry::fit(problem.size);
  if (geometry_) kernels_ = box_kernels(*geometry_, problem.moves);
  if (!geometry_) rows_.emplace(problem.size, problem.moves);
}

void BoxScorer::assign(const Layout& layout) {
  start_ = layout.start.value_or(no_cell);
  const CellFlags& open = is_open_ = open_cells(problem_, layout);
  if (geometry_) open_ = geometry_->pack(open);
  if (rows_) rows_->assign(open);
  queue_.assign(open);
  solid_cells_ = static_cast<int>(std::ranges::count(open, 0));
}

void BoxScorer::flip(Cell cell) {
  solid_cells_ += (is_open_[cell] ^= 1) != 0 ? -1 : 1;
  if (geometry_) geometry_->flip(open_, cell);
  if (rows_) rows_->flip(cell);
  queue_.flip(cell);
}

Score BoxScorer::score() {
  const Cell origin = start();
  if (geometry_) return kernels_.farthest(open_, geometry_->spot(origin), kept_, geometry_->row_shift());
  const bool mostly_open = solid_cells_ * 8 < problem_.size.cells();
  return rows_ && mostly_open ? rows_->farthest(origin) : queue_.flood({&origin, 1});
}

const Trail& BoxScorer::trail() {
  for (const Cell cell : trail_.cells) trail_.walks[cell] = 0;
  trail_.cells.clear();
  const Cell origin = start();
  queue_.flood({&origin, 1});
  queue_.trace(queue_.last_reached(), trail_.cells);
  for (const Cell cell : trail_.cells) trail_.walks[cell] = 1;
  if (geometry_) {
    kept_.open = open_;
    kept_.start = geometry_->spot(origin);
    kernels_.keep(kept_, geometry_->row_shift());
  }
  return trail_;
}

void BoxScorer::score_each(std::span<const Change> changes, std::span<Score> scores) {
  if (!geometry_) {
    Scorer::score_each(changes, scores);
  } else if (std::ssize(changes) == kernels_.batch_size) {
    score_batch(changes, scores);
  } else {
    std::ranges::transform(changes, scores.begin(), [&](const Change& change) { return score_one(change); });
  }
}

Score BoxScorer::score_one(const Change& change) const {
  Planes open = open_;
  for (const Cell cell : change.flips()) geometry_->flip(open, cell);
  return kernels_.farthest(open, geometry_->spot(start_after(change)), kept_, geometry_->row_shift());
}

void BoxScorer::score_batch(std::span<const Change> changes, std::span<Score> scores) {
  const Cell shared_start = start();
  for (std::size_t lane = 0; lane < changes.size(); ++lane) {
    const auto flip_in = [&](auto& planes, Cell cell) {
      planes[geometry_->spot(cell).plane][lane] ^= geometry_->mask(cell);
    };
    for (const Cell cell : changes[lane].flips()) flip_in(batch_.open_flips, cell);
    if (changes[lane].start == no_cell) continue;
    flip_in(batch_.start_flips, shared_start);
    flip_in(batch_.start_flips, changes[lane].start);
  }
  kernels_.farthest_of_each(open_, geometry_->spot(shared_start), batch_, geometry_->row_shift());
  std::copy_n(batch_.scores.begin(), changes.size(), scores.begin());
}

}  // namespace longmaze
