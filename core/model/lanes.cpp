#include "core/model/lanes.hpp"

#include <algorithm>
#include <utility>

#include "core/support/error.hpp"

namespace longmaze {
namespace {

Lane plain_lane(const Problem& problem) {
  Lane lane = {.starts = problem.marked('S')};
  const Cells& goals = problem.marked('G');
  if (goals.empty() && lane.starts.size() > 1) {
    throw InputError("a second start at {} but no goal; keep one S, or add a goal G",
                     describe(problem, lane.starts[1]));
  }
  for (char digit = '1'; digit <= '9'; ++digit) {
    const Cells& cells = problem.marked(digit);
    if (cells.empty() || problem.ground_costs.contains(digit)) continue;
    if (goals.empty() || lane.starts.empty()) {
      throw InputError("a waypoint at {} needs both a start S and a goal G",
                       describe(problem, cells.front()));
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

void require_stop(const Problem& problem, char mark) {
  if (problem.ground_costs.contains(mark))
    throw InputError("'{}' has a --cost, so it takes walls and cannot be a stop", mark);
  if (problem.marked(mark).empty()) throw InputError("the map has no '{}'", mark);
}

void require_group(const Lane& lane, int group) {
  std::string marks;
  for (const Stop& stop : lane.stops) {
    if (stop.group != group) continue;
    if (stop.cells.size() > 1)
      throw InputError("a stop in braces must be one cell, but the map has '{}' {} times", stop.name,
                       stop.cells.size());
    if (marks.find(stop.name) != std::string::npos)
      throw InputError("'{}' stands twice in one pair of braces", stop.name);
    marks += stop.name;
  }
  if (marks.empty()) throw InputError("a pair of braces is empty");
  if (std::ssize(marks) > most_stops_in_braces)
    throw InputError("the limit is {} stops in a pair of braces", most_stops_in_braces);
}

/// A brace that the map itself holds is a stop like any other.
Lane named_lane(const Problem& problem, const std::string& name) {
  const auto is_brace = [&](char mark, char brace) { return mark == brace && problem.marked(brace).empty(); };
  if (is_brace(name.front(), '{')) throw InputError("a lane begins with its start, outside braces");
  require_stop(problem, name.front());
  Lane lane = {.name = name, .starts = problem.marked(name.front())};
  int groups = 0;
  int group = 0;
  for (const char mark : name.substr(1)) {
    if (is_brace(mark, '{')) {
      if (group != 0) throw InputError("braces cannot stand within braces");
      group = ++groups;
    } else if (is_brace(mark, '}')) {
      if (group == 0) throw InputError("a '}}' closes no '{{'");
      require_group(lane, std::exchange(group, 0));
    } else {
      require_stop(problem, mark);
      lane.stops.push_back({std::string(1, mark), problem.marked(mark), group});
    }
  }
  if (group != 0) throw InputError("a '{{' is not closed");
  return lane;
}

}  // namespace

void lay_lanes(Problem& problem) {
  if (problem.pathery) return;
  for (Lane& lane : problem.lanes)
    lane = lane.name.empty()
               ? plain_lane(problem)
               : at_place("--lane " + lane.name, [&] { return named_lane(problem, lane.name); });
  if (std::ssize(problem.lanes) > most_lanes || problem.legs() > most_legs)
    throw InputError("--lane: the limit is {} lanes, with {} legs in all", most_lanes, most_legs);
}

}  // namespace longmaze
