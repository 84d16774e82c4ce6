// The search for a build order, with its clock and its checkpoints.
#pragma once

#include <filesystem>

#include "core/analysis/order.hpp"
#include "search/support/stop_token.hpp"

namespace longmaze {

struct OrderPlan {
  Purses purses;
  std::optional<std::int64_t> evaluations;
  std::optional<double> seconds;
  std::uint64_t seed = 0;
  /// Where unfinished work is kept, and found again. None if empty.
  std::filesystem::path side_file;
  StopToken* stop = nullptr;
  std::function<void(double share)> on_progress;
  std::function<void(const std::string&)> on_note;
};

/// A side file beside `out`, or else one under runs/ that is named after the maze and the plan.
std::filesystem::path order_side_file(const Maze& maze, const OrderPlan& plan,
                                      const std::optional<std::string>& out);

/// If it is stopped, it returns the best order so far. The side file stays until the caller, who has then
/// saved a finished order, removes it.
std::vector<Round> find_order(const Maze& maze, const OrderPlan& plan);

}  // namespace longmaze
