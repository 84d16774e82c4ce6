#include "core/score/legality.hpp"

#include <fmt/core.h>

#include "core/model/towers.hpp"
#include "core/support/words.hpp"

namespace longmaze {

std::string broken_rule(const Problem& problem, const Layout& layout) {
  if (std::ssize(layout.sold) > problem.sales)
    return fmt::format("{} sold, but --sell allows {}", counted(std::ssize(layout.sold), "tower"),
                       problem.sales);
  const CellFlags ground = building_ground(problem, layout);
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (layout.walls[cell] && !ground[cell])
      return fmt::format("the wall at {} stands on a cell that takes no wall", describe(problem, cell));
  }
  if (std::string fault = broken_tower_rule(problem, layout); !fault.empty()) return fault;
  const Stock stock(problem, layout);
  if (problem.wall_budget && stock.towers() > *problem.wall_budget) {
    return fmt::format("{} for a budget of {}; the first one too many is at {}",
                       counted(stock.towers(), problem.tower_noun()), *problem.wall_budget,
                       describe(problem, towers_of(layout)[*problem.wall_budget].cells.front()));
  }
  if (problem.gold && stock.gold() > *problem.gold)
    return fmt::format("the towers cost {} gold, but there is only {}", stock.gold(), *problem.gold);
  if (layout.start &&
      !(open_cells(problem, layout)[*layout.start] && make_board(problem)->is_place(*layout.start)))
    return fmt::format("the start at {} is solid", describe(problem, *layout.start));
  return {};
}

Cells entrances_of(const Problem& problem, const Layout& layout) {
  const CellFlags open = open_cells(problem, layout);
  Cells cells;
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (open[cell] && problem.is_on_edge(cell)) cells.push_back(cell);
  }
  return cells;
}

std::string broken_entrance(const Problem& problem, const Layout& layout, Cell start) {
  if (!problem.is_on_edge(start))
    return fmt::format("the start at {} is not on the edge", describe(problem, start));
  for (const Cell cell : entrances_of(problem, layout)) {
    if (cell != start)
      return fmt::format("the edge is open at {}, which is not the entrance", describe(problem, cell));
  }
  return {};
}

}  // namespace longmaze
