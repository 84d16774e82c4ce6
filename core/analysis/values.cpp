#include "core/analysis/values.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/fast/scorer.hpp"
#include "core/model/towers.hpp"
#include "core/score/reference.hpp"
#include "core/support/error.hpp"

namespace longmaze {
namespace {

/// The entry of one cell that there is stock for: a plain wall if there is one, and then the cheapest.
std::optional<int> single_entry(const Problem& problem, const Layout& layout) {
  const Stock stock(problem, layout);
  const auto rank = [&](int entry) {
    return std::pair(problem.entries[entry].is_armed(), problem.entries[entry].price);
  };
  std::optional<int> best;
  for (int entry = 0; entry < std::ssize(problem.entries); ++entry) {
    if (problem.entries[entry].shapes.front().size() == 1 && stock.left(entry) > 0 &&
        (!best || rank(entry) < rank(*best)))
      best = entry;
  }
  return best;
}

/// The towers of one cell that may come or go. The fast scorers check no rule about building.
std::vector<Tower> legal_flips(const Problem& problem, const Layout& layout) {
  std::vector<Tower> flips = towers_of(layout);
  const CellFlags ground = building_ground(problem, layout);
  const std::optional<int> entry = single_entry(problem, layout);
  for (Cell cell = 0; cell < problem.size.cells() && entry; ++cell) {
    if (ground[cell] && !layout.walls[cell] && cell != layout.start) flips.push_back({{cell}, *entry});
  }
  std::erase_if(flips, [&](const Tower& tower) {
    return tower.cells.size() > 1 || (problem.border_entrance && problem.is_on_edge(tower.cells.front()));
  });
  return flips;
}

/// `site` is a layout or a scorer.
template <class Site>
void set_tower(Site& site, const Tower& tower, bool stands) {
  stands ? site.build(tower) : site.demolish(tower);
}

}  // namespace

void require_studied_size(Size size) {
  if (size.cells() > largest_studied_side * largest_studied_side) {
    throw InputError("values and orders take boards of up to {0}x{0} cells, and this one is {1}",
                     largest_studied_side, format_size(size));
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
  scorer->settle();
  std::vector<Tower> scored;
  for (const Tower& tower : legal_flips(problem, layout)) {
    if (should_stop && should_stop()) break;
    const Cell cell = tower.cells.front();
    set_tower(*scorer, tower, !layout.walls[cell]);
    if (const Score flipped = scorer->score(); flipped != blocked) {
      values[cell] = flipped - *score;
      scored.push_back(tower);
    }
    set_tower(*scorer, tower, layout.walls[cell]);
  }
  if (scored.empty()) return values;
  const auto value_of = [&](const Tower& tower) { return values[tower.cells.front()].value_or(0); };
  const auto [worst, best] = std::ranges::minmax_element(scored, {}, value_of);
  for (const Tower& tower : {*worst, *best}) {
    Layout flipped = layout;
    set_tower(flipped, tower, !layout.walls[tower.cells.front()]);
    if (judge(problem, flipped).score != *score + value_of(tower))
      throw std::logic_error("the reference scorer does not confirm a cell's value; please report this maze");
  }
  return values;
}

}  // namespace longmaze
