// What `auto` may run on a problem, told from the problem's traits.
#pragma once

#include "core/model/traits.hpp"
#include "search/strategies/config.hpp"

namespace longmaze {

/// The traits of the problems that `coil` takes.
inline constexpr Traits coil_traits = {Trait::route,         Trait::free_start,  Trait::several_goals,
                                       Trait::floor,         Trait::diagonals,   Trait::corner_cutting,
                                       Trait::diagonal_cost, Trait::ground_costs};

struct Method {
  enum class Role : std::uint8_t {
    search,  // looks for layouts by itself. Its share of the time follows how it stands against the others
    polish,  // anneals the best layout briefly, again and again
    proof,   // is told each best layout
  };

  std::string name;
  Config config;
  Role role = Role::search;
  double share = 1;
  double cost = 1;          // of an evaluation, in rough microseconds
  Problem problem;          // the one that it works on
  bool is_relaxed = false;  // that has fewer rules, so its layouts are tidied and scored anew
  int scale = 1;            // above 1, it is a coarse copy, and its layouts are enlarged first
  bool bound_holds = true;  // for the real problem too
};

std::vector<Method> methods_for(const Problem& problem);

/// The strategy that `auto` stands for: the one method that suits the problem, or else `mix`.
std::string strongest_strategy(const Problem& problem);

}  // namespace longmaze
