#include "core/analysis/building_site.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include "core/score/reference.hpp"

namespace longmaze {
namespace {

double for_its_price(Score change, std::span<const std::int64_t> prices, int tower) {
  return static_cast<double>(change) /
         (prices.empty() ? 1 : std::max(static_cast<double>(prices[tower]), 0.01));
}

}  // namespace

BuildingSite::BuildingSite(const Maze& maze, std::function<bool()> should_stop)
    : maze_(maze),
      should_stop_(should_stop ? std::move(should_stop) : [] { return false; }),
      whole_(with_start(maze.problem, maze.layout)),
      towers_(towers_of(whole_)),
      stands_(towers_.size(), 1),
      scorer_(make_scorer(maze.problem)) {
  scorer_->assign(whole_);
}

Layout BuildingSite::layout(std::span<const int> standing) const {
  Layout part = {.walls = CellFlags(whole_.walls.size()), .start = whole_.start, .sold = whole_.sold};
  for (const int tower : standing) part.build(towers_[tower]);
  return part;
}

Score BuildingSite::score(std::span<const int> standing) {
  std::vector<std::uint8_t> wanted(towers_.size());
  for (const int tower : standing) wanted[tower] = 1;
  for (int tower = 0; tower < std::ssize(towers_); ++tower) set(tower, wanted[tower] != 0);
  ++evaluations_;
  return scorer_->score();
}

void BuildingSite::set(int tower, bool stands) {
  if (std::exchange(stands_[tower], stands) == stands) return;
  stands ? scorer_->build(towers_[tower]) : scorer_->demolish(towers_[tower]);
}

Score BuildingSite::score_toggled(int tower) {
  set(tower, stands_[tower] == 0);
  const Score score = scorer_->score();
  set(tower, stands_[tower] == 0);
  return score;
}

Sequence BuildingSite::dismantled(int count, std::int64_t trials, std::span<const std::int64_t> prices) {
  constexpr std::int64_t fewest_tried = 4;
  Sequence sequence(towers_.size());
  std::iota(sequence.begin(), sequence.end(), 0);
  const std::int64_t steps = std::clamp<std::int64_t>(trials / fewest_tried, 1, count);
  const std::size_t most_tried = std::max(trials / steps, fewest_tried);
  std::vector<double> losses(towers_.size());  // as last measured, so that the likeliest are tried first
  const auto loss_of = [&](int tower) { return losses[tower]; };
  std::span standing(sequence);
  for (std::int64_t step = 0; step < steps && !should_stop_(); ++step) {
    std::ranges::stable_sort(standing, std::greater(), loss_of);
    const std::span tried = standing.last(std::min(most_tried, standing.size()));
    const Score before = score(standing);
    if (before != blocked) scorer_->settle();
    for (const int tower : tried) {
      if (!should_stop_()) losses[tower] = for_its_price(before - score_toggled(tower), prices, tower);
    }
    std::swap(*std::ranges::min_element(tried, {}, loss_of), standing.back());
    standing = std::span(sequence).first(sequence.size() - count * (step + 1) / steps);
  }
  return sequence;
}

Sequence BuildingSite::assembled(int count, Sequence preferred, std::int64_t trials,
                                 std::span<const std::int64_t> prices) {
  for (auto next = preferred.begin(); next < preferred.begin() + count; ++next) {
    const Score before = score({preferred.begin(), next});
    if (before != blocked) scorer_->settle();
    auto best = next;
    double highest = std::numeric_limits<double>::lowest();
    for (auto tower = next; tower < preferred.end() && trials-- > 0 && !should_stop_(); ++tower) {
      if (const double gain = for_its_price(score_toggled(*tower) - before, prices, *tower); gain > highest)
        std::tie(best, highest) = std::pair(tower, gain);
    }
    std::rotate(next, best, best + 1);
    if (trials <= 0 || should_stop_()) break;
  }
  preferred.resize(count);
  return preferred;
}

}  // namespace longmaze
