#pragma once

#include "core/fast/scorer.hpp"

namespace longmaze {

/// Scores a change from the distance fields of each leg's two ends. Null unless each leg has fixed ends, and
/// each step costs the same in both directions.
std::unique_ptr<Scorer> make_field_scorer(const Problem& problem);

}  // namespace longmaze
