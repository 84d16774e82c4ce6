#pragma once

#include <algorithm>
#include <optional>

#include "core/model/problem.hpp"

namespace longmaze {

/// An upper bound on the score that takes no search. None unless the score counts the steps of one path.
std::optional<Score> counting_bound(const Problem& problem);

/// The lower of two upper bounds, either of which may be missing.
inline std::optional<Score> tighter(std::optional<Score> one, std::optional<Score> other) {
  return one && other ? std::min(one, other) : std::max(one, other);
}

/// The rooms that a route could lie in.
std::vector<Cells> rooms_of(const Problem& problem);

}  // namespace longmaze
