#include "search/local/gap_swap.hpp"

#include <algorithm>

#include "core/fast/scorer.hpp"

namespace longmaze {
namespace {

constexpr int most_gaps_tried = 20;
constexpr int most_walls_tried = 80;
constexpr int nearest_opening = 3;  // in rows or columns; a nearer one is an ordinary move

/// Leaves a wall in the scorer that blocks the route.
std::optional<Cell> close_a_gap(const Problem& problem, Scorer& scorer, const Layout& layout,
                                Random& random) {
  const Cells trail = scorer.trail().cells;
  for (int tries = 0; tries < most_gaps_tried && !trail.empty(); ++tries) {
    const Cell gap = random.pick(trail);
    if (!problem.takes_wall(gap) || layout.walls[gap] || gap == layout.start) continue;
    scorer.flip(gap);
    if (scorer.score() == blocked) return gap;
    scorer.flip(gap);
  }
  return std::nullopt;
}

}  // namespace

Layout with_gap_swapped(const Problem& problem, Layout layout, Random& random) {
  const std::unique_ptr<Scorer> scorer = make_scorer(problem);
  scorer->assign(layout);
  const std::optional<Cell> gap = close_a_gap(problem, *scorer, layout, random);
  if (!gap) return layout;
  const Size size = problem.size;
  Cells walls;
  for (Cell cell = 0; cell < size.cells(); ++cell) {
    const int away =
        std::max(std::abs(size.row(cell) - size.row(*gap)), std::abs(size.column(cell) - size.column(*gap)));
    if (layout.walls[cell] && away >= nearest_opening) walls.push_back(cell);
  }
  // The best of a sample, with some luck added, so that one mother has many children.
  std::pair<Score, Cell> best = {0, no_cell};
  for (int tries = 0; tries < most_walls_tried && !walls.empty(); ++tries, walls.pop_back()) {
    std::swap(walls[random.below(static_cast<int>(walls.size()))], walls.back());
    scorer->flip(walls.back());
    best = std::max(best, {scorer->score() * random.between(70, 100), walls.back()});
    scorer->flip(walls.back());
  }
  if (best.second != no_cell) std::swap(layout.walls[*gap], layout.walls[best.second]);
  return layout;
}

}  // namespace longmaze
