#pragma once

#include <memory>

#include "search/sweep/job.hpp"
#include "search/sweep/window.hpp"

namespace longmaze {

struct BeamSettings {
  std::int64_t width = 0;   // the most states kept after each cell
  std::int64_t memory = 0;  // lowers the width if need be
  std::uint64_t seed = 0;   // breaks ties between equally long snakes
};

/// A sweep that keeps only the most promising states. It is exact as long as they all fit.
std::unique_ptr<Job> make_beam(SweepPlan plan, const BeamSettings& settings);

}  // namespace longmaze
