#pragma once

#include "core/fast/scorer.hpp"
#include "core/support/random.hpp"

namespace longmaze {

/// A layout with a wall that is to stay, and the cells in which a walk may look for the best way round it.
struct Detour {
  Layout layout;
  Cells site;
};

/// Closes a gap that the route must take, and opens another way. A walk by itself keeps to the gaps that most
/// layouts use, though a better route may pass an obstacle on its other side.
class GapCloser {
 public:
  /// The problem has plain walls, and must outlive it.
  explicit GapCloser(const Problem& problem) : problem_(problem) {}

  /// With a good wall some way off opened instead. The layout stays as it is if there is none.
  Layout swapped(Layout layout, Random& random);
  /// With the nearest walls gone, until there is a way.
  std::optional<Detour> detour_in(Layout layout, Random& random);

 private:
  std::optional<Cell> close_a_gap(const Layout& layout, int rockless_percent, Random& random);
  Cells square_around(Cell centre, int reach) const;

  const Problem& problem_;
  std::unique_ptr<Scorer> scorer_;  // made when it is first needed
};

}  // namespace longmaze
