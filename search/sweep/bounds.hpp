#pragma once

#include <optional>

#include "core/model/problem.hpp"

namespace longmaze {

/// An upper bound on the score that takes no search. None where a walker may pass a cell twice: on a Pathery
/// map or with waypoints.
std::optional<int> counting_bound(const Problem& problem);

}  // namespace longmaze
