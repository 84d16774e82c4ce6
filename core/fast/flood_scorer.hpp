#pragma once

#include "core/fast/scorer.hpp"

namespace longmaze {

/// Whether the board is of at most 64x64 squares, with few cells to each stop, and steps score 1. On a route
/// map they may be diagonal, up to 48 rows. If those need a side they may also cost up to 2, and the scorer
/// then estimates.
bool takes_floods(const Problem& problem);

/// It floods the board in vectors, from where a change begins to matter, and keeps no field. So `settle`
/// costs next to nothing, and `trail` is slow. Null unless the problem takes floods.
std::unique_ptr<Scorer> make_flood_scorer(const Problem& problem);

}  // namespace longmaze
