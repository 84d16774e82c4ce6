#pragma once

#include "core/fast/scorer.hpp"

namespace longmaze {

/// For boxes whose steps have costs.
std::unique_ptr<Scorer> make_cost_box_scorer(const Problem& problem);

}  // namespace longmaze
