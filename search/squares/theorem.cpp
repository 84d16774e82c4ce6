#include "search/squares/theorem.hpp"

#include <algorithm>
#include <mutex>

#include "search/squares/box_bounds.hpp"
#include "search/squares/growth.hpp"
#include "search/support/threads.hpp"

namespace longmaze {
namespace {

bool is_of_class(Size size, Size smallest) {
  const auto is_longer_by_periods = [&](int across, int down) {
    return across >= smallest.width && (across - smallest.width) % border_period == 0 &&
           down >= smallest.height && (down - smallest.height) % border_period == 0;
  };
  return is_longer_by_periods(size.width, size.height) || is_longer_by_periods(size.height, size.width);
}

}  // namespace

bool TheoremReport::holds() const {
  return covers_squares &&
         std::ranges::all_of(seeds, [](const SeedFinding& seed) { return seed.grows && seed.is_best; }) &&
         std::ranges::all_of(classes, [](const ClassFinding& boxes) { return boxes.constant.has_value(); });
}

bool reach_every_square(const std::vector<Seed>& seeds) {
  for (int first = first_theorem_square; first < first_theorem_square + border_period; ++first) {
    bool is_endless = false;
    for (int side = first; !is_endless; side += border_period) {
      const auto seed = std::ranges::find(seeds, Size{side, side}, &Seed::size);
      if (seed == seeds.end()) return false;
      is_endless = seed->growth != Growth::none;
    }
  }
  return true;
}

TheoremReport verify_theorem(const std::function<bool(double)>& goes_on) {
  TheoremReport report = {.covers_squares = reach_every_square(stored_seeds())};
  constexpr int shortest = PeriodicBorder::shortest_side;
  for (int height = shortest; height < shortest + border_period; ++height) {
    for (int width = height; width < shortest + border_period; ++width)
      report.classes.push_back({{width, height}});
  }
  std::mutex mutex;
  std::atomic<int> classes_done = 0;
  const std::function<bool()> is_wanted = [&] {
    const std::scoped_lock lock(mutex);
    return goes_on(classes_done / static_cast<double>(report.classes.size()));
  };

  for (const Seed& seed : stored_seeds()) {
    // The bound for a box without room for the deepest band is its own.
    const bool is_small = std::min(seed.size.width, seed.size.height) < shortest;
    report.seeds.push_back(
        {.seed = &seed,
         .constant = formula_constant(seed.size, seed.score()),
         .grows = grows_for_ever(seed),
         .is_best = is_small && seed.growth == Growth::none &&
                    BoxBounds().bound(seed.size, seed.score(), is_wanted) == seed.score()});
  }
  PeriodicBorder border;
  if (!border.compile(is_wanted)) return report;
  parallel_for(static_cast<int>(report.classes.size()), [&](int index) {
    ClassFinding& boxes = report.classes[index];
    int reached = 0;
    for (const SeedFinding& finding : report.seeds) {
      if (is_of_class(finding.seed->size, boxes.smallest)) reached = finding.constant;
    }
    boxes.constant = border.constant(boxes.smallest, reached, is_wanted);
    for (SeedFinding& finding : report.seeds) {
      if (is_of_class(finding.seed->size, boxes.smallest))
        finding.is_best = finding.constant == boxes.constant;
    }
    ++classes_done;
  });
  return report;
}

}  // namespace longmaze
