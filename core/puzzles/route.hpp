// The way through a finished maze, with 4 moves.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/model/maze.hpp"

namespace longmaze {

enum class RouteMethod : std::uint8_t {
  breadth_first,  // a shortest way: the one that the scorer takes
  depth_first     // the first way found by trying north, south, east and west, and backing out of dead ends
};

/// Receives a solver's trace, a line at a time. No line is longer than some 100 characters.
using RouteTrace = std::function<void(std::string_view)>;

struct RouteRequest {
  RouteMethod method = RouteMethod::breadth_first;
  std::optional<Cell> start;  // in place of the maze's own
  std::optional<Cell> goal;
  RouteTrace trace;
};

/// The letters N, S, E and W that lead from a start through the waypoints to a goal, or to the farthest cell
/// if there is no goal. None if there is no way. Throws InputError if the request names a solid cell, or if
/// the maze has Pathery tiles that letters cannot follow.
std::optional<std::string> find_route(Maze maze, const RouteRequest& request = {});

}  // namespace longmaze
