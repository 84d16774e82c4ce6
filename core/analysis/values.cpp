#include "core/analysis/values.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/fast/scorer.hpp"
#include "core/model/towers.hpp"
#include "core/score/reference.hpp"
#include "core/support/error.hpp"

namespace longmaze {
namespace {

/// With a tower of one cell more or less. Flipping a larger tower's cell leaves an illegal layout.
Layout with_flip(Layout layout, Cell cell) {
  const auto has_it = [&](const Tower& tower) { return tower.cells == Cells{cell}; };
  const auto listed = std::ranges::find_if(layout.listed, has_it);
  if (listed != layout.listed.end()) layout.listed.erase(listed);
  layout.walls[cell] ^= 1;
  return layout;
}

/// The fast scorers check no rule about where and what one may build.
Cells legal_flips(const Problem& problem, const Layout& layout) {
  if (problem.is_armed() || !TowerCatalogue(problem).site_of({{0}})) return {};
  const bool may_build = Stock(problem, layout).left(0) > 0;
  Cells cells;
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    if (!problem.takes_wall(cell) || cell == layout.start || (!may_build && !layout.walls[cell])) continue;
    if (problem.border_entrance && problem.is_on_edge(cell)) continue;
    if (problem.has_plain_walls() || broken_tower_rule(problem, with_flip(layout, cell)).empty())
      cells.push_back(cell);
  }
  return cells;
}

}  // namespace

void require_studied_size(Size size) {
  if (std::max(size.width, size.height) > largest_studied_side) {
    throw InputError("values and orders take boards up to {0}x{0}, and this one is {1}", largest_studied_side,
                     format_size(size));
  }
}

CellValues cell_values(const Maze& maze, const std::function<bool()>& should_stop) {
  const Problem& problem = maze.problem;
  require_studied_size(problem.size);
  const Layout layout = with_start(problem, maze.layout);
  CellValues values(problem.size.cells());
  const std::optional<Score> score = judge(problem, layout).score;
  if (!score) return values;

  const std::unique_ptr<Scorer> scorer = make_scorer(problem);
  scorer->assign(layout);
  scorer->trail();
  Cells scored;
  for (const Cell cell : legal_flips(problem, layout)) {
    if (should_stop && should_stop()) break;
    scorer->flip(cell);
    if (const Score flipped = scorer->score(); flipped != blocked) {
      values[cell] = flipped - *score;
      scored.push_back(cell);
    }
    scorer->flip(cell);
  }
  if (scored.empty()) return values;
  const auto [worst, best] = std::ranges::minmax(scored, {}, [&](Cell cell) { return values[cell]; });
  for (const Cell cell : {worst, best}) {
    if (judge(problem, with_flip(layout, cell)).score != *score + values[cell].value_or(0))
      throw std::logic_error("the reference scorer does not confirm a cell's value; please report this maze");
  }
  return values;
}

}  // namespace longmaze
