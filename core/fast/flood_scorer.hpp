#pragma once

#include "core/fast/scorer.hpp"

namespace longmaze {

/// Whether the board has 4 moves, steps that score 1, at most 64x64 cells, and few cells to each stop.
bool takes_floods(const Problem& problem);

/// It floods the board in vectors, from where a change begins to matter, and keeps no field. So `settle`
/// costs next to nothing, and `trail` is slow. Null unless the problem takes floods.
std::unique_ptr<Scorer> make_flood_scorer(const Problem& problem);

}  // namespace longmaze
