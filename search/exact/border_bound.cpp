#include "search/exact/border_bound.hpp"

namespace longmaze {
namespace {

/// A measured figure at depth 9, scaled to another depth.
double scaled_to_depth(double at_nine, double growth, int depth) {
  for (int row = 9; row < depth; ++row) at_nine *= growth;
  for (int row = 9; row > depth; --row) at_nine /= growth;
  return at_nine;
}

}  // namespace

BorderBound::BorderBound(Size size, int depth) : size_(size), graph_(depth) {
  const auto add_side = [&](int columns) { lap_.insert(lap_.end(), columns, BorderGraph::column); };
  // A lap starts in the middle of a side, where forgetting the strands loses least.
  const int across = size.width - 2 * depth - 1;
  const int down = size.height - 2 * depth - 1;
  for (const int columns : {across / 2, down, across, down}) {
    add_side(columns);
    lap_.push_back(BorderGraph::corner);
  }
  add_side(across - across / 2);
  lap_.push_back(BorderGraph::forget);
}

int BorderBound::deepest_within(Size size, std::int64_t memory) {
  int depth = std::min(BorderGraph::deepest, (std::min(size.width, size.height) - 1) / 2);
  while (depth > 0 && memory_needed(depth) > memory) --depth;
  return depth;
}

std::int64_t BorderBound::memory_needed(int depth) {
  return static_cast<std::int64_t>(scaled_to_depth(100e6, 4.2, depth));
}

double BorderBound::work_needed(Size size, int depth) {
  const double corners = 4 * scaled_to_depth(7.1e6, 4.4, depth);
  const double sides = 2 * (size.width + size.height - 4 * depth) * scaled_to_depth(340e3, 3.4, depth);
  return scaled_to_depth(4.6e6, 4.4, depth) +
         BorderTally::useful_laps * (corners + sides) / BorderGraph::transitions_per_evaluation;
}

bool BorderBound::step() {
  if (!tally_) {
    const std::int64_t expanded = graph_.compile();
    work_ += expanded;
    if (expanded > 0) return true;
    tally_.emplace(graph_.cut_states());
  }
  const std::vector<BorderGraph::Layer>& layers = graph_.layers(lap_[stretch_]);
  tally_->advance(layers[layer_]);
  work_ += layers[layer_].work();
  layer_ = (layer_ + 1) % layers.size();
  if (layer_ == 0 && ++stretch_ == lap_.size()) {
    tally_->end_lap();
    bound_ = score_with_flaws(size_, tally_->fewest_flaws());
    stretch_ = 0;
  }
  return tally_->laps() < BorderTally::useful_laps;
}

}  // namespace longmaze
