// The tree of a budget's proof. A node holds some towers and some spared cells. It takes a witness, and for
// each of its undecided cells in turn first builds there and then spares it.
#pragma once

#include <memory>

#include "search/chain/strategy.hpp"
#include "search/cuts/ends.hpp"

namespace longmaze {

/// All the layouts that have these towers and leave these cells open.
struct Branch {
  std::int64_t ends = 0;  // see Ends
  std::vector<Tower> towers;
  Cells spared;
  double share = 1;  // a guess at its part of the work for those ends
};

struct Exploration {
  std::int64_t work = 0;
  Scored found;              // if anything beat the best
  std::vector<Branch> rest;  // what is left to explore, the deepest first
};

class Explorer {
 public:
  virtual ~Explorer() = default;

  /// Works for about so many evaluations at most. The result depends on the arguments alone.
  virtual Exploration explore(const Branch& branch, Score best, std::int64_t work) = 0;
};

/// The problem must have no `budget_obstacle`. Both arguments outlive the explorer.
std::unique_ptr<Explorer> make_explorer(const Problem& problem, const Ends& ends);
/// The one for a problem that `is_proven_by_paths`.
std::unique_ptr<Explorer> make_path_explorer(const Problem& problem, const Ends& ends);

}  // namespace longmaze
