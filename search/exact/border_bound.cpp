#include "search/exact/border_bound.hpp"

namespace longmaze {
namespace {

constexpr int no_way = 1 << 30;
constexpr int transitions_per_evaluation = 32;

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
  return scaled_to_depth(4.6e6, 4.4, depth) + laps * (corners + sides) / transitions_per_evaluation;
}

bool BorderBound::step() {
  if (lap_starts_.empty()) {
    const std::int64_t expanded = graph_.compile();
    work_ += expanded;
    if (expanded > 0) return true;
    flaws_.assign(graph_.cut_states(), {0, no_way, no_way, no_way});
    lap_starts_.push_back(flaws_);
  }
  const std::vector<BorderGraph::Layer>& layers = graph_.layers(lap_[stretch_]);
  advance(layers[layer_]);
  layer_ = (layer_ + 1) % layers.size();
  if (layer_ == 0 && ++stretch_ == lap_.size()) end_lap();
  return lap_starts_.size() <= laps;
}

void BorderBound::advance(const BorderGraph::Layer& layer) {
  next_.assign(layer.targets, {no_way, no_way, no_way, no_way});
  for (const BorderGraph::Transition& transition : layer.transitions) {
    const Flaws& from = flaws_[transition.from];
    int* to = &next_[transition.to][transition.ends];
    for (int ends = 0; ends <= 2; ++ends) to[ends] = std::min<int>(to[ends], from[ends] + transition.flaws);
  }
  std::swap(flaws_, next_);
  work_ += 1 + std::ssize(layer.transitions) / transitions_per_evaluation;
}

// A real band leads from some state round to the same state. Over k laps that state so gains at most k times
// the band's flaws, whatever the values that the laps began with. The least gain of any state is a bound.
void BorderBound::end_lap() {
  for (Flaws& flaws : flaws_) flaws = {std::min({flaws[0], flaws[1], flaws[2]}), no_way, no_way, no_way};
  int laps_since = static_cast<int>(lap_starts_.size());
  for (const std::vector<Flaws>& start : lap_starts_) {
    int least_gain = no_way;
    for (std::size_t state = 0; state < flaws_.size(); ++state) {
      if (flaws_[state][0] < no_way) least_gain = std::min(least_gain, flaws_[state][0] - start[state][0]);
    }
    fewest_flaws_ = std::max(fewest_flaws_, (least_gain + laps_since - 1) / laps_since);
    --laps_since;
  }
  bound_ = (2 * size_.cells() + size_.width + size_.height - 1 - fewest_flaws_) / 3 - 1;
  lap_starts_.push_back(flaws_);
  stretch_ = 0;
}

}  // namespace longmaze
