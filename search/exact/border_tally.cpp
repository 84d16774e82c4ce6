#include "search/exact/border_tally.hpp"

namespace longmaze {
namespace {

constexpr int no_way = 1 << 30;

}  // namespace

BorderTally::BorderTally(std::size_t cut_states)
    : flaws_(cut_states, {0, no_way, no_way, no_way}), lap_starts_{flaws_} {}

void BorderTally::advance(const BorderGraph::Layer& layer) {
  next_.assign(layer.targets, {no_way, no_way, no_way, no_way});
  for (const BorderGraph::Transition& transition : layer.transitions) {
    const Flaws& from = flaws_[transition.from];
    int* to = &next_[transition.to][transition.ends];
    for (int ends = 0; ends <= 2; ++ends) to[ends] = std::min<int>(to[ends], from[ends] + transition.flaws);
  }
  std::swap(flaws_, next_);
}

bool BorderTally::lower_to(const BorderTally& other, int discount) {
  bool has_changed = false;
  for (std::size_t state = 0; state < flaws_.size(); ++state) {
    for (int ends = 0; ends <= 2; ++ends) {
      const int offered = other.flaws_[state][ends];
      if (offered == no_way || offered - discount >= flaws_[state][ends]) continue;
      flaws_[state][ends] = offered - discount;
      has_changed = true;
    }
  }
  return has_changed;
}

// A real band leads from some state round to the same state. Over k laps that state so gains at most k times
// the band's flaws, whatever the values that the laps began with. The least gain of any state is a bound.
void BorderTally::end_lap() {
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
  lap_starts_.push_back(flaws_);
}

}  // namespace longmaze
