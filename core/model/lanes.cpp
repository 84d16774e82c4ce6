#include "core/model/lanes.hpp"

#include <algorithm>

#include "core/support/error.hpp"

namespace longmaze {
namespace {

Lane plain_lane(const Problem& problem) {
  Lane lane = {.starts = problem.marked('S')};
  const Cells& goals = problem.marked('G');
  if (goals.empty() && lane.starts.size() > 1) {
    throw InputError("a second start at {} but no goal; keep one S, or add a goal G",
                     describe(problem.size, lane.starts[1]));
  }
  for (char digit = '1'; digit <= '9'; ++digit) {
    const Cells& cells = problem.marked(digit);
    if (cells.empty() || problem.ground_costs.contains(digit)) continue;
    if (goals.empty() || lane.starts.empty()) {
      throw InputError("a waypoint at {} needs both a start S and a goal G",
                       describe(problem.size, cells.front()));
    }
    if (std::ssize(lane.stops) != digit - '1') {
      throw InputError("waypoint {} is missing; number the waypoints from 1 without gaps",
                       lane.stops.size() + 1);
    }
    lane.stops.push_back({fmt::format("waypoint {}", digit), cells});
  }
  if (!goals.empty()) lane.stops.push_back({"goal", goals});
  return lane;
}

Lane named_lane(const Problem& problem, const std::string& name) {
  Lane lane = {.name = name, .starts = problem.marked(name.front())};
  for (const char mark : name) {
    if (problem.ground_costs.contains(mark))
      throw InputError("--lane {}: '{}' has a --cost, so it takes walls and cannot be a stop", name, mark);
    if (problem.marked(mark).empty()) throw InputError("--lane {}: the map has no '{}'", name, mark);
  }
  for (const char mark : name.substr(1)) lane.stops.push_back({std::string(1, mark), problem.marked(mark)});
  return lane;
}

}  // namespace

void lay_lanes(Problem& problem) {
  if (problem.pathery) return;
  for (Lane& lane : problem.lanes)
    lane = lane.name.empty() ? plain_lane(problem) : named_lane(problem, lane.name);
  if (std::ssize(problem.lanes) > most_lanes || problem.legs() > most_legs)
    throw InputError("--lane: the limit is {} lanes, with {} legs in all", most_lanes, most_legs);
}

}  // namespace longmaze
