#include "search/exact/border_period.hpp"

namespace longmaze {

void PeriodicBorder::advance(BorderTally& tally, BorderGraph::Stretch stretch, int times) {
  for (int time = 0; time < times; ++time) {
    for (const BorderGraph::Layer& layer : graph_.layers(stretch)) {
      tally.advance(layer);
      work_ += layer.work();
    }
  }
}

bool PeriodicBorder::lengthen(BorderTally& tally) {
  constexpr int flaws_per_period = 9;
  constexpr int rounds_allowed = 30;
  for (int round = 0; round < rounds_allowed; ++round) {
    BorderTally longer = tally;
    advance(longer, BorderGraph::column, border_period);
    if (!tally.lower_to(longer, flaws_per_period)) return true;
  }
  return false;
}

bool PeriodicBorder::compile(const std::function<bool()>& goes_on) {
  while (const std::int64_t expanded = graph_.compile()) {
    work_ += expanded;
    if (!goes_on()) return false;
  }
  return true;
}

std::optional<int> PeriodicBorder::constant(Size size, int enough, const std::function<bool()>& goes_on) {
  if (!compile(goes_on)) return std::nullopt;
  const int shortest = 2 * depth_ + 1;
  const auto [down, across] =
      std::minmax({(size.width - shortest) % border_period, (size.height - shortest) % border_period});
  const Size smallest = {shortest + across, shortest + down};

  BorderTally tally(graph_.cut_states());
  std::optional<int> least;
  while (least.value_or(INT32_MAX) > enough && tally.laps() < BorderTally::useful_laps) {
    for (const int columns : {across / 2, down, across, down}) {
      advance(tally, BorderGraph::column, columns);
      if (!goes_on() || !lengthen(tally)) return least;
      advance(tally, BorderGraph::corner);
    }
    advance(tally, BorderGraph::column, across - across / 2);
    advance(tally, BorderGraph::forget);
    tally.end_lap();
    // With the discounts a band's count could be negative, so 0 is no bound here.
    if (tally.fewest_flaws() > 0)
      least = formula_constant(smallest, score_with_flaws(smallest, tally.fewest_flaws()));
  }
  return least;
}

}  // namespace longmaze
