// Many different mazes of a given length.
#pragma once

#include <functional>

#include "search/run/settings.hpp"
#include "search/support/stop_token.hpp"

namespace longmaze {

inline constexpr int most_generated_mazes = 100'000;
inline constexpr std::int64_t most_generated_cells = 100'000'000;

struct GenerationPlan {
  double shortest = 0;  // in steps
  double longest = 0;
  int count = 1;
  double differ = 0;       // the least share of all cells in which any two differ; they always do in one
  bool connected = false;  // all open cells form one region
  std::int64_t seed = 0;
  Limits limits;  // for all mazes together; with none, 60 seconds
  StopToken* stop = nullptr;
  std::function<void(int made)> on_progress;
};

/// Fewer than `count` if the limits end first. A seed always gives the same mazes in the same order. Throws
/// InputError if the plan is out of range, or is known to be beyond the problem.
std::vector<Scored> generate_mazes(const Problem& problem, const GenerationPlan& plan);

}  // namespace longmaze
