// The reference scorer. It has the last word on every layout that is saved or shown.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/maze.hpp"
#include "core/score/flow_field.hpp"

namespace longmaze {

/// The walk to one waypoint or goal, or to a box's farthest cell.
struct Leg {
  std::string name;  // "start to waypoint 1"
  int lane = 0;
  Score length = 0;        // the cost of its steps; a teleport's jump costs nothing
  Score score = 0;         // the length, or under fire the damage
  std::vector<Cell> path;  // both ends included; only a teleport's jump joins cells that are no neighbours
  std::vector<Score> step_scores;  // beside `path`: what the step onto each cell scores
};

struct Verdict {
  std::optional<Score> score;  // none if the layout is blocked or illegal
  std::string failure;         // then why
  Cells starts;                // the first lane's own, the layout's, or the best one
  std::vector<Leg> legs;       // as far as they could be walked
  std::vector<Score> lanes;    // the score of each lane that was walked to its end

  /// The legs' paths, joined.
  std::vector<Cell> path() const;
};

Verdict judge(const Problem& problem, const Layout& layout);
inline Verdict judge(const Maze& maze) { return judge(maze.problem, maze.layout); }

/// The distances from the verdict's starts. On a Pathery map they take ice and teleports for plain floor.
FlowField flow_from_starts(const Maze& maze, const Verdict& verdict);

/// `layout` with the start that the scorer picks, if the problem leaves it free and the layout names none.
Layout with_start(const Problem& problem, Layout layout);

}  // namespace longmaze
