#pragma once

#include "core/fast/leg_table.hpp"
#include "core/fast/scorer.hpp"

namespace longmaze {

/// Each leg has fixed ends, and each step costs the same in both directions.
inline constexpr Traits field_traits = LegTable::fixed_ends.with(
    {Trait::diagonals, Trait::corner_cutting, Trait::diagonal_cost, Trait::board, Trait::fire, Trait::armed});

/// Scores a change from the distance fields of each leg's two ends. Null under other traits than those, and
/// off the square grid unless all steps are alike and no node has more than 8.
std::unique_ptr<Scorer> make_field_scorer(const Problem& problem);

}  // namespace longmaze
