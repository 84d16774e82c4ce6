#pragma once

#include <array>

#include "core/model/maze.hpp"

namespace longmaze {

/// Tells ways apart by the sides on which they pass some cells, the poles.
class Windings {
 public:
  Windings(Size size, const Cells& poles);

  bool has_poles() const { return !poles_below_.empty(); }
  /// A hash of how often the way passes over each pole eastwards, less how often westwards. That of two ways
  /// in a row is their sum.
  std::uint64_t of(const Cells& way) const;

 private:
  Size size_;
  std::vector<std::uint64_t> poles_below_;  // by cell: a hash of those in its column
};

/// Names the plan of a tree of corridors. Stops lie at the two ends of its trunk by turns, so two legs in a
/// row come down to a way between two stops at one end. What counts is how that passes the stops of the
/// other.
class PlanNamer {
 public:
  /// The problem must outlive it.
  explicit PlanNamer(const Problem& problem);

  std::uint32_t name_of(const Layout& layout) const;

 private:
  const Problem& problem_;
  std::array<Windings, 2> round_stops_;  // the even ones, and the odd ones
};

}  // namespace longmaze
