#pragma once

#include <optional>

#include "core/model/traits.hpp"

namespace longmaze {

/// A route map as legs between fixed sets of cells, its terminals.
class LegTable {
 public:
  /// The traits under which no leg's ends depend on the layout.
  static constexpr Traits fixed_ends = {Trait::route,         Trait::waypoints, Trait::several_starts,
                                        Trait::several_goals, Trait::lanes,     Trait::floor,
                                        Trait::budget,        Trait::towers,    Trait::shortest_lane,
                                        Trait::pathery,       Trait::sales};

  /// Starts that floor does not join get a leg each, since each must stay connected. The shortest one counts.
  struct Leg {
    int source;
    int goal;
    bool ends_choice;
    bool ends_lane;
    int length = 0;  // for the table's user to fill in
    Score damage = 0;
  };

  /// None if a lane has no start or goal, or if there would be too many legs.
  static std::optional<LegTable> of(const Problem& problem);

  /// The score that the legs' lengths make.
  Score total(Combine combine) const;
  Score total_damage(Combine combine) const;

  std::vector<Cells> terminals;
  std::vector<Leg> legs;

 private:
  int terminal_of(const Cells& cells);
};

}  // namespace longmaze
