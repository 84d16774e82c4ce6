#pragma once

#include "core/fast/planner.hpp"

namespace longmaze {

/// For maps with ice that are too large for planes.
std::unique_ptr<Planner> make_ice_planner(const Problem& problem);

}  // namespace longmaze
