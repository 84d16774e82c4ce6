#pragma once

#include <optional>

#include "core/model/problem.hpp"

namespace longmaze {

/// An upper bound on the score that takes no search. None unless the score counts the steps of one path.
std::optional<Score> counting_bound(const Problem& problem);

}  // namespace longmaze
