#pragma once

#include <optional>
#include <vector>

#include "core/model/problem.hpp"

namespace longmaze {

/// For each landmark, its distance to each of some cells.
using LandmarkDistances = std::vector<std::vector<Score>>;

struct FarPair {
  bool settled = true;                      // false if the search ran out of work
  std::optional<std::pair<int, int>> pair;  // as places among the cells
};

/// Looks for two cells between which the way over every landmark is longer than `limit`. If there are none,
/// no two of the cells are farther apart than that. It gives up after about `work` steps.
FarPair find_far_pair(const LandmarkDistances& distances, Score limit, std::int64_t work);

}  // namespace longmaze
