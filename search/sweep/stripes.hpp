#pragma once

#include "search/sweep/beam.hpp"

namespace longmaze {

/// Fills the board with diagonal staircases, which reach the limit density of 2/3, and lets a beam join them
/// along the border. Rocks are then worked in, one window at a time. `pattern` picks the stripes' direction
/// and phase, the border's depth and the corners' size. The board must outlive the job.
std::unique_ptr<Job> make_stripes(const SnakeBoard& board, int pattern, const BeamSettings& settings);

}  // namespace longmaze
