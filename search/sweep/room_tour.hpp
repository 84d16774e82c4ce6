#pragma once

#include <memory>

#include "search/sweep/job.hpp"
#include "search/sweep/snake.hpp"

namespace longmaze {

/// Plans a snake among caves. Windows can fill any room that a snake passes, but cannot find the way into one
/// through narrow passages. So this anneals a thin snake for the area of the rooms that it visits. `first` is
/// the path to begin with, from the start if there is one. The board must outlive the job.
std::unique_ptr<Job> make_room_tour(const SnakeBoard& board, std::vector<Cell> first,
                                    std::int64_t evaluations, std::uint64_t seed);

/// Whether much of the board's room lies outside its largest one.
bool has_caves(const SnakeBoard& board);

}  // namespace longmaze
