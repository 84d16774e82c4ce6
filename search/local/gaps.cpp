#include "search/local/gaps.hpp"

#include <algorithm>

namespace longmaze {
namespace {

struct GapTuning {
  int gaps_tried = 40;
  // Of a swap:
  int walls_tried = 80;
  int nearest_opening = 3;  // in rows or columns; a nearer one is an ordinary move
  // Of a detour:
  int reach = 4;  // of its site, in rows and columns
  /// A rock is a wall for nothing, and so worth going round. Gaps beside none are taken less often.
  int rockless_percent = 15;
};
constexpr GapTuning gap_tuning;

}  // namespace

Layout GapCloser::swapped(Layout layout, Random& random) {
  const std::optional<Cell> gap = close_a_gap(layout, 100, random);
  if (!gap) return layout;
  CellFlags is_far_wall = layout.walls;
  for (const Cell cell : square_around(*gap, gap_tuning.nearest_opening - 1)) is_far_wall[cell] = 0;
  Cells walls;
  for (Cell cell = 0; cell < problem_.size.cells(); ++cell) {
    if (is_far_wall[cell]) walls.push_back(cell);
  }
  // The best of a sample, with some luck added, so that one mother has many children.
  std::pair<Score, Cell> best = {0, no_cell};
  for (int tries = 0; tries < gap_tuning.walls_tried && !walls.empty(); ++tries, walls.pop_back()) {
    std::swap(walls[random.below(static_cast<int>(walls.size()))], walls.back());
    scorer_->flip(walls.back());
    best = std::max(best, {scorer_->score() * random.between(70, 100), walls.back()});
    scorer_->flip(walls.back());
  }
  if (best.second != no_cell) std::swap(layout.walls[*gap], layout.walls[best.second]);
  return layout;
}

std::optional<Detour> GapCloser::detour_in(Layout layout, Random& random) {
  const std::optional<Cell> gap = close_a_gap(layout, gap_tuning.rockless_percent, random);
  if (!gap) return std::nullopt;
  Cells site = square_around(random.pick(square_around(*gap, 1)), gap_tuning.reach);
  std::erase(site, *gap);
  const Size size = problem_.size;
  std::vector<std::pair<int, Cell>> walls;  // by distance, give or take
  for (const Cell cell : site) {
    const int away =
        std::abs(size.row(cell) - size.row(*gap)) + std::abs(size.column(cell) - size.column(*gap));
    if (layout.walls[cell]) walls.emplace_back(away + random.below(3), cell);
  }
  std::ranges::sort(walls);
  layout.walls[*gap] = 1;
  for (const auto& [away, cell] : walls) {
    layout.walls[cell] = 0;
    scorer_->flip(cell);
    if (scorer_->score() != blocked) return Detour{std::move(layout), std::move(site)};
  }
  return std::nullopt;
}

/// Leaves the scorer on the layout, with a wall in the gap.
std::optional<Cell> GapCloser::close_a_gap(const Layout& layout, int rockless_percent, Random& random) {
  if (!scorer_) scorer_ = make_scorer(problem_);
  scorer_->assign(layout);
  const Cells trail = scorer_->trail().cells;
  const auto is_rock = [&](Cell cell) { return problem_.is_rock(cell); };
  for (int tries = 0; tries < gap_tuning.gaps_tried && !trail.empty(); ++tries) {
    const Cell gap = random.pick(trail);
    if (!problem_.takes_wall(gap) || layout.walls[gap] || gap == layout.start) continue;
    if (!random.percent(rockless_percent) && std::ranges::none_of(square_around(gap, 1), is_rock)) continue;
    scorer_->flip(gap);
    if (scorer_->score() == blocked) return gap;
    scorer_->flip(gap);
  }
  return std::nullopt;
}

Cells GapCloser::square_around(Cell centre, int reach) const {
  Cells cells;
  for (int rows = -reach; rows <= reach; ++rows) {
    for (int columns = -reach; columns <= reach; ++columns)
      cells.push_back(problem_.size.offset(centre, rows, columns));
  }
  std::erase(cells, no_cell);
  return cells;
}

}  // namespace longmaze
