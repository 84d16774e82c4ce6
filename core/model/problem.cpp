#include "core/model/problem.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {

int Problem::count(Terrain wanted) const { return static_cast<int>(std::ranges::count(terrain, wanted)); }

Problem empty_box(Size size) {
  if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > largest_side) {
    throw InputError("the board is {}, but each side must be from 1 to {}", format_size(size), largest_side);
  }
  return {.size = size, .terrain = std::vector(size.cells(), Terrain::open)};
}

void validate(const Problem& problem) {
  if (problem.pathery) return;  // its rules call a map with missing tiles blocked
  if (problem.goals.empty() && problem.starts.size() > 1) {
    throw InputError("a second start at {} but no goal; keep one S, or add a goal G",
                     describe(problem.size, problem.starts[1]));
  }
  if (!problem.waypoints.empty() && (problem.goals.empty() || problem.starts.empty())) {
    throw InputError("a waypoint at {} needs both a start S and a goal G",
                     describe(problem.size, problem.waypoints.back().front()));
  }
  for (std::size_t index = 0; index < problem.waypoints.size(); ++index) {
    if (problem.waypoints[index].empty()) {
      throw InputError("waypoint {} is missing; number the waypoints from 1 without gaps", index + 1);
    }
  }
}

bool same_puzzle(Problem one, Problem other) {
  for (Problem* problem : {&one, &other}) {
    problem->name.clear();
    if (problem->pathery) problem->pathery->code.clear();
  }
  return one == other;
}

std::string describe(const Problem& problem) {
  constexpr std::array kinds = {"box", "route map", "Pathery map"};
  std::string text = fmt::format("{} {}", format_size(problem.size), kinds[static_cast<int>(problem.kind())]);
  if (problem.budget_binds()) text += " with " + counted(*problem.wall_budget, "wall");
  if (problem.moves != Moves::four) text += ", 8 moves";
  if (problem.moves == Moves::eight_without_corner_cutting) text += ", no corner cutting";
  return text;
}

std::string describe(Size size, Cell cell) {
  return fmt::format("row {}, column {}", size.row(cell), size.column(cell));
}

}  // namespace longmaze
