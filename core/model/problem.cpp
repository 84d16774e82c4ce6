#include "core/model/problem.hpp"

#include <algorithm>

#include "core/model/prices.hpp"
#include "core/support/error.hpp"
#include "core/support/words.hpp"

namespace longmaze {

const Cells& Problem::marked(char mark) const {
  static const Cells none;
  const auto found = marks.find(mark);
  return found == marks.end() ? none : found->second;
}

const Cells& Problem::goals() const {
  return lanes.front().stops.empty() ? marked('G') : lanes.front().stops.back().cells;
}

int Problem::legs() const {
  int total = 0;
  for (const Lane& lane : lanes) total += static_cast<int>(lane.stops.size());
  return std::max(total, 1);
}

Score Problem::unit() const { return CostScale(*this).unit(); }

int Problem::count(Terrain wanted) const { return static_cast<int>(std::ranges::count(terrain, wanted)); }

Problem empty_box(Size size) {
  if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > largest_side) {
    throw InputError("the board is {}, but each side must be from 1 to {}", format_size(size), largest_side);
  }
  return {.size = size, .terrain = std::vector(size.cells(), Terrain::open)};
}

bool same_puzzle(Problem one, Problem other) {
  for (Problem* problem : {&one, &other}) {
    problem->name.clear();
    if (problem->pathery) problem->pathery->clear();
  }
  return one == other;
}

std::string describe(const Problem& problem) {
  constexpr std::array kinds = {"box", "route map", "Pathery map"};
  std::string text = fmt::format("{} {}", format_size(problem.size), kinds[static_cast<int>(problem.kind())]);
  if (problem.budget_binds())
    text += " with a budget of " + counted(*problem.wall_budget, problem.tower_noun());
  for (const TowerKind& kind : problem.towers) text += ", " + kind.name + " towers";
  if (!problem.pathery && problem.lanes.size() > 1) text += ", " + counted(std::ssize(problem.lanes), "lane");
  if (problem.moves != Moves::four) text += ", 8 moves";
  if (problem.moves == Moves::eight_without_corner_cutting) text += ", no corner cutting";
  if (problem.moves == Moves::eight_without_squeezing) text += ", no squeezing between corners";
  if (problem.diagonal_cost != 1) text += fmt::format(", diagonals cost {:.4g}", problem.diagonal_cost);
  if (!problem.ground_costs.empty()) text += ", costly ground";
  if (!problem.guns.empty()) text += ", " + counted(std::ssize(problem.guns), "gun");
  if (problem.border_entrance) text += ", one entrance";

  return text;
}

std::string describe(Size size, Cell cell) {
  return fmt::format("row {}, column {}", size.row(cell), size.column(cell));
}

}  // namespace longmaze
