#pragma once

#include <string>
#include <vector>

#include "core/model/problem.hpp"

namespace longmaze {

/// One who walks a route or Pathery map: from its starts to each of its stops in turn.
struct Walker {
  struct Stop {
    std::string name;
    Cells cells;
  };

  std::string name;
  Cells starts;
  std::vector<Stop> stops;
  Cells rocks;  // solid for this walker only
};

/// A route map has one walker. A Pathery map has a green one, a red one or both.
std::vector<Walker> walkers_of(const Problem& problem);

}  // namespace longmaze
