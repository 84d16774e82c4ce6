// What `auto` may run on a problem itself, beside its copies.
#pragma once

#include "core/model/traits.hpp"
#include "search/copies/copy.hpp"
#include "search/strategies/config.hpp"
#include "search/strategies/costs.hpp"

namespace longmaze {

/// The traits of the problems that `coil` takes.
inline constexpr Traits coil_traits = {
    Trait::route,      Trait::free_start,     Trait::several_goals, Trait::several_starts, Trait::floor,
    Trait::diagonals,  Trait::corner_cutting, Trait::diagonal_cost, Trait::ground_costs,   Trait::board,
    Trait::thin_walls, Trait::edge_costs,     Trait::towers,        Trait::budget};

struct Method {
  enum class Role : std::uint8_t {
    search,  // looks for layouts by itself. Its share of the time follows how it stands against the others
    polish,  // anneals what the searches find. Its share follows what it gains
    proof,   // is told each best layout
  };

  std::string name;
  Config config;
  Role role = Role::search;
  double share = 1;
  Cost cost;
  std::int64_t trial_turns = 0;  // for so many it keeps a good share, however far it is behind
  int row = 0;                   // in the table of methods
};

/// Just one, if that is the strongest on all problems of the kind. No copy is then needed either.
std::vector<Method> methods_for(const Problem& problem);

/// A `mix` of its own. With just one method it has that one's trial.
Method method_for(const Copy& copy);

/// The strategy that `auto` stands for: that one method, or else `mix`.
std::string strongest_strategy(const Problem& problem);

}  // namespace longmaze
