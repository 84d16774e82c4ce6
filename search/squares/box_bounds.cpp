#include "search/squares/box_bounds.hpp"

#include "search/exact/border_bound.hpp"

namespace longmaze {

std::optional<int> BoxBounds::bound(Size size, int enough, const std::function<bool()>& goes_on) {
  const int shorter_side = std::min(size.width, size.height);
  if (shorter_side < 5) return std::nullopt;
  if (shorter_side < PeriodicBorder::shortest_side) {
    BorderBound border(size, (shorter_side - 1) / 2);
    while (border.step() && border.bound().value_or(INT32_MAX) > enough && goes_on()) {
    }
    other_work_ += border.work();
    return border.bound();
  }
  const std::pair<int, int> residues = std::minmax({size.width % border_period, size.height % border_period});
  if (!constants_.contains(residues) || formula_score(size, constants_[residues]) > enough) {
    const std::optional<int> constant = periodic_.constant(size, formula_constant(size, enough), goes_on);
    if (!constant) return std::nullopt;
    constants_[residues] = *constant;
  }
  return formula_score(size, constants_[residues]);
}

}  // namespace longmaze
