#pragma once

#include <cstdint>

#include "core/model/problem.hpp"

namespace longmaze {

struct Optimum {
  int score = -1;  // none: the start and the goal are not connected
  std::uint64_t count = 0;
  bool operator==(const Optimum&) const = default;
};

/// The longest snakes of a small board, by growing every one of them from every end.
Optimum brute_force_snakes(const Problem& problem);

}  // namespace longmaze
