#include "core/model/walker.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace longmaze {

std::vector<Walker> walkers_of(const Problem& problem) {
  std::vector<Walker::Stop> stops;
  stops.reserve(problem.waypoints.size() + 1);
  for (const Cells& cells : problem.waypoints) {
    stops.push_back(
        {fmt::format("{} {}", problem.pathery ? "checkpoint" : "waypoint", stops.size() + 1), cells});
  }
  stops.push_back({problem.pathery ? "finish" : "goal", problem.goals});
  if (!problem.pathery) return {{"", problem.starts, stops, {}}};

  const PatheryTiles& tiles = *problem.pathery;
  std::vector<Walker> walkers;
  if (!problem.starts.empty()) walkers.push_back({"green", problem.starts, stops, tiles.green_rocks});
  std::reverse(stops.begin(), stops.end() - 1);
  if (!tiles.red_starts.empty()) walkers.push_back({"red", tiles.red_starts, stops, tiles.red_rocks});
  return walkers;
}

}  // namespace longmaze
