#include "core/score/solvable.hpp"

#include <algorithm>

#include "core/score/reference.hpp"
#include "core/support/error.hpp"

namespace longmaze {
namespace {

/// Walls can lead a walker past a teleport, or onto one. They cannot supply a missing tile.
bool walls_may_open_a_way(const Problem& problem) {
  if (!problem.pathery || problem.wall_budget == 0 || problem.goals.empty()) return false;
  if (problem.starts.empty() && problem.pathery->red_starts.empty()) return false;
  return std::ranges::none_of(problem.waypoints, &Cells::empty) &&
         std::ranges::any_of(problem.pathery->teleports,
                             [](const Teleport& each) { return !each.entrances.empty(); });
}

}  // namespace

void require_solvable(const Problem& problem) {
  if (problem.count(Terrain::rock) == problem.size.cells())
    throw InputError("the map is all rock; open some cells");
  if (problem.kind() == Kind::box || walls_may_open_a_way(problem)) return;
  const Verdict verdict = judge(problem, no_walls(problem));
  if (!verdict.score)
    throw InputError("even without walls the map is {}; remove a rock or mend the map", verdict.failure);
}

}  // namespace longmaze
