#include "search/local/tower_cover.hpp"

#include <algorithm>

#include "core/model/towers.hpp"

namespace longmaze {
namespace {

/// Each tower that could cover the cell on the empty map, in a random order.
std::vector<Tower> towers_over(const TowerCatalogue& catalogue, Cell cell, Random& random) {
  std::vector<Tower> towers;
  Tower tower;
  catalogue.for_each_cover(cell, tower, [&] {
    towers.push_back(tower);
    std::swap(towers.back(), towers[random.below(static_cast<int>(towers.size()))]);
  });
  return towers;
}

}  // namespace

Layout cover_with_towers(const Problem& problem, const Cells& cells, Scorer& scorer, Random& random) {
  constexpr std::size_t most_tries = 3;  // for each cell
  const TowerCatalogue catalogue(problem);
  CellFlags is_wanted(problem.size.cells());
  for (const Cell cell : cells) is_wanted[cell] = 1;
  Layout layout = no_walls(problem);
  scorer.assign(layout);
  Stock stock(problem);
  const auto is_built_on = [&](Cell cell) { return layout.walls[cell] != 0; };
  for (const Cell cell : cells) {
    if (is_built_on(cell)) continue;
    std::vector<Tower> towers = towers_over(catalogue, cell, random);
    std::erase_if(towers, [&](const Tower& tower) {
      return stock.left(tower.entry) <= 0 || std::ranges::any_of(tower.cells, is_built_on);
    });
    std::ranges::stable_sort(towers, std::greater(), [&](const Tower& tower) {
      return std::pair(
          -problem.entries[tower.entry].price,
          std::ranges::count_if(tower.cells, [&](Cell covered) { return is_wanted[covered] != 0; }));
    });
    towers.resize(std::min(towers.size(), most_tries));
    for (const Tower& tower : towers) {
      scorer.flip_all(tower.cells);
      if (scorer.score() != blocked) {
        scorer.settle();
        layout.build(tower);
        stock.take(tower.entry);
        break;
      }
      scorer.flip_all(tower.cells);
    }
  }
  return layout;
}

}  // namespace longmaze
