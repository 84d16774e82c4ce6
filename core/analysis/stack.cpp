#include "core/analysis/stack.hpp"

#include <algorithm>
#include <limits>

#include "core/fast/scorer.hpp"
#include "core/kernels/stack_kernel.hpp"
#include "core/model/tower_split.hpp"
#include "core/score/reference.hpp"

namespace longmaze {
namespace {

constexpr double no_array_score = std::numeric_limits<double>::quiet_NaN();

std::optional<StackBoard> stack_board(const Problem& problem) {
  constexpr Traits known = {Trait::free_start,     Trait::route,  Trait::diagonals,
                            Trait::corner_cutting, Trait::budget, Trait::floor};
  const Size size = problem.size;
  const Traits traits = traits_of(problem);
  if (!traits.within(known) || (traits.has(Trait::route) && traits.has(Trait::free_start)) ||
      size.width > StackBoard::widest || size.height > StackBoard::tallest)
    return std::nullopt;
  StackBoard board = {.size = size, .moves = problem.moves};
  if (!traits.has(Trait::free_start)) board.start = problem.starts().front();
  if (traits.has(Trait::route)) board.goal = problem.goals().front();
  for (Cell cell = 0; cell < size.cells(); ++cell) {
    const std::uint64_t bit = problem.is_rock(cell) ? 0 : std::uint64_t{1} << size.column(cell);
    board.ground[size.row(cell)] |= bit;
    board.floor[size.row(cell)] |= problem.takes_wall(cell) ? 0 : bit;
  }
  return board;
}

/// Where walls are single cells: whether each stands on ground that takes it, within the budget.
bool is_allowed(const Problem& problem, const std::uint8_t* walls) {
  int count = 0;
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (walls[cell] == 0 || problem.is_rock(cell)) continue;
    if (!problem.takes_wall(cell)) return false;
    ++count;
  }
  return count <= problem.wall_budget.value_or(count);
}

}  // namespace

Layout layout_of_array(const Problem& problem, const std::uint8_t* walls) {
  Layout layout = no_walls(problem);
  CellFlags drawn = layout.walls;
  for (Cell cell = 0; cell < problem.size.cells(); ++cell)
    drawn[cell] = walls[cell] != 0 && !problem.is_rock(cell);
  build_drawn_walls(problem, drawn, layout);
  return layout;
}

void score_arrays(const Problem& problem, const std::uint8_t* walls, std::size_t count, double* scores) {
  const std::size_t cells = problem.size.cells();
  if (const std::optional<StackBoard> board = stack_board(problem)) {
    score_stack(*board, walls, count, scores);
    for (std::size_t index = 0; index < count && problem.wall_budget; ++index) {
      if (!is_allowed(problem, walls + index * cells)) scores[index] = no_array_score;
    }
    return;
  }
  // A fast scorer checks no rule about building, and chooses no start.
  constexpr Traits checked_here =
      step_counting
          .with({Trait::diagonal_cost, Trait::ground_costs, Trait::fire, Trait::board, Trait::thin_walls,
                 Trait::edge_costs, Trait::any_order})
          .without({Trait::towers, Trait::entrance, Trait::free_start});
  const std::unique_ptr<Scorer> scorer =
      traits_of(problem).within(checked_here) ? make_scorer(problem) : nullptr;
  const auto unit = static_cast<double>(problem.unit());
  for (std::size_t index = 0; index < count; ++index, walls += cells) {
    const Layout layout = layout_of_array(problem, walls);
    Score score = scorer ? blocked : judge(problem, layout).score.value_or(blocked);
    if (scorer && is_allowed(problem, walls)) {
      scorer->assign(layout);
      score = scorer->score();
    }
    scores[index] = score == blocked ? no_array_score : static_cast<double>(score) / unit;
  }
}

}  // namespace longmaze
