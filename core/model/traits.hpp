// What sets a problem apart from the plainest: a box with rocks, a fixed start, 4 moves and free walls.
//
// A shortcut, bound or prover lists the traits under which it holds. A new rule brings a new trait, which
// none of them lists, so it starts out slow and unproven but never wrong.
#pragma once

#include <initializer_list>
#include <string>

#include "core/model/problem.hpp"

namespace longmaze {

enum class Trait : std::uint8_t {
  pathery,         // its tie order, and that one connected start is enough
  corner_cutting,  // a diagonal may pass a solid side cell
  diagonals,
  budget,
  waypoints,
  wide_waypoints,  // a stop of several cells from which the walk goes on
  several_starts,
  several_goals,
  lanes,  // several, off Pathery
  floor,  // other than starts and stops
  teleports,
  ice,
  lane_rocks,
  shortest_lane,
  towers,  // shapes, counts or prices
  diagonal_cost,
  ground_costs,
  fire,  // a step's score is not its cost
  entrance,
  route,  // there are stops, so it is no box
  free_start,
  board,       // any but a square grid with edges
  thin_walls,  // walls stand between the cells
  edge_costs,
  any_order,
  armed,  // towers shoot or slow, which also makes it `fire`
  sales,
};

class Traits {
 public:
  constexpr Traits(std::initializer_list<Trait> traits = {}) {
    for (const Trait trait : traits) bits_ |= bit(trait);
  }

  constexpr bool has(Trait trait) const { return (bits_ & bit(trait)) != 0; }
  constexpr bool has_any(Traits others) const { return (bits_ & others.bits_) != 0; }
  constexpr bool within(Traits allowed) const { return (bits_ & ~allowed.bits_) == 0; }
  constexpr Traits with(Traits more) const { return of_bits(bits_ | more.bits_); }
  constexpr Traits without(Traits fewer) const { return of_bits(bits_ & ~fewer.bits_); }

 private:
  static constexpr std::uint32_t bit(Trait trait) { return 1U << static_cast<int>(trait); }
  static constexpr Traits of_bits(std::uint32_t bits) {
    Traits traits;
    traits.bits_ = bits;
    return traits;
  }

  std::uint32_t bits_ = 0;
};

Traits traits_of(const Problem& problem);

/// The problem's first trait that is not allowed, in words such as "a wall budget"; empty if there is none.
std::string obstacle(const Problem& problem, Traits allowed);

}  // namespace longmaze
