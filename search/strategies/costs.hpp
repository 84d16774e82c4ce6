// About how long each kind of work takes on a problem. A run must not depend on the clock, so these are
// estimates.
#pragma once

#include "core/model/problem.hpp"

namespace longmaze {

/// In rough microseconds. They only share out the time.
struct Cost {
  double evaluation = 1;
  double move = 0;  // on top, for one that is accepted
};

/// That of making a chain, or of carrying a layout back from a copy.
double start_cost(const Problem& problem);

// Those of a proposal, by the kind of search.
Cost wall_cost(const Problem& problem);
Cost barrier_cost(const Problem& problem);
Cost local_cost(const Problem& problem);
Cost coil_cost(const Problem& problem);
Cost tree_cost(const Problem& problem);
Cost polish_cost(const Problem& problem);
Cost sweep_cost(const Problem& problem);
Cost proof_cost(const Problem& problem);

}  // namespace longmaze
