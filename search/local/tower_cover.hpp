#pragma once

#include "core/fast/scorer.hpp"
#include "core/support/random.hpp"

namespace longmaze {

/// Builds the problem's towers over as many of these cells as it greedily can. The layout keeps the budget
/// and the counts, and leaves the route open. The scorer need only know the problem's ways, and is left at
/// that layout.
Layout cover_with_towers(const Problem& problem, const Cells& cells, Scorer& scorer, Random& random);

}  // namespace longmaze
