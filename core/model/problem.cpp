#include "core/model/problem.hpp"

#include <algorithm>

#include "core/model/board.hpp"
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

bool Problem::is_armed() const { return std::ranges::any_of(entries, &TowerKind::is_armed); }

bool Problem::counts_damage() const {
  return !guns.empty() || std::ranges::any_of(entries, [](const TowerKind& kind) { return kind.damage > 0; });
}

bool Problem::is_on_edge(Cell cell) const {
  return (!wrap.y && (size.row(cell) == 0 || size.row(cell) == size.height - 1)) ||
         (!wrap.x && (size.column(cell) == 0 || size.column(cell) == size.width - 1));
}

int Problem::count(Terrain wanted) const { return static_cast<int>(std::ranges::count(terrain, wanted)); }

Problem empty_box(Size size) {
  if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > largest_side) {
    throw InputError("the board is {}, but each side must be from 1 to {}", format_size(size), largest_side);
  }
  return {.size = size, .terrain = std::vector(size.cells(), Terrain::open)};
}

Problem without_limits(Problem problem) {
  problem.wall_budget.reset();
  problem.gold.reset();
  return problem;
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
  std::string text = make_board(problem)->title(kinds[static_cast<int>(problem.kind())]);
  if (problem.budget_binds())
    text += " with a budget of " + counted(*problem.wall_budget, problem.tower_noun());
  if (problem.wrap.any())
    text += fmt::format(", wrapped in {}", !problem.wrap.y ? "x" : problem.wrap.x ? "x and y" : "y");
  for (const TowerKind& kind : problem.entries) {
    const std::string words = fmt::format(", {} {}", kind.name,
                                          kind.damage > 0 ? "guns"
                                          : kind.slow > 1 ? "slowing towers"
                                                          : "towers");
    if (!problem.has_plain_walls() && text.find(words) == std::string::npos) text += words;
  }
  if (problem.gold) text += fmt::format(", {} gold", *problem.gold);
  if (problem.sales > 0) text += fmt::format(", up to {} sold", problem.sales);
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

std::string describe(const Problem& problem, Cell cell) { return make_board(problem)->name_of(cell); }

}  // namespace longmaze
