// Where the pieces can make an oblong block, the board is cut into such blocks, each of which is then one
// cell with a wall of its own. All that is known of barriers and corridors of single walls so serves them
// too.
#include <algorithm>
#include <tuple>

#include "core/fast/scorer.hpp"
#include "core/model/tower_split.hpp"
#include "core/model/towers.hpp"
#include "core/score/reference.hpp"
#include "search/copies/coarse.hpp"
#include "search/copies/copy.hpp"

namespace longmaze {
namespace {

/// On hex cells a route cuts the corners of a wide corridor, so blocks pay only where towers are slow to
/// search.
constexpr int most_hex_cells_without = 10'000;

struct Block {
  Size size;
  std::vector<Tower> towers;  // that fill it, on a board of its size
  int stock = 0;              // of whole blocks
};

/// The block that one entry can make with the fewest towers, and of those the squarest.
std::optional<Block> block_of_entry(const Problem& problem, int entry) {
  std::optional<Block> best;
  const std::size_t area = problem.entries[entry].shapes.front().size();
  const auto rank = [](const Block& block) {
    return std::pair(block.towers.size(), std::abs(block.size.width - block.size.height));
  };
  for (int height = 1; height <= largest_tower_side; ++height) {
    for (int width = height; width <= largest_tower_side; ++width) {
      if (width * height % area != 0 || width * height / area > 4) continue;
      Problem tile = empty_box({width, height});
      tile.grid = problem.grid;
      tile.entries = {{.name = "", .shapes = problem.entries[entry].shapes}};
      Layout layout = no_walls(tile);
      build_drawn_walls(tile, CellFlags(width * height, 1), layout);
      if (!broken_tower_rule(tile, layout).empty()) continue;
      const Block block = {tile.size, layout.listed, Stock(problem).left(entry) / layout.tower_count()};
      if (!best || rank(block) < rank(*best)) best = block;
    }
  }
  for (Tower& tower : best ? std::span(best->towers) : std::span<Tower>()) tower.entry = entry;
  return best;
}

/// Where the blocks do not reach the board's edge, routes slip past the barriers' ends. Plugs the best of
/// such leaks.
void plug_leaks(const Problem& problem, Size covered, Layout& layout) {
  const TowerCatalogue catalogue(problem);
  const std::unique_ptr<Scorer> scorer = make_scorer(problem);
  scorer->assign(with_start(problem, layout));
  Stock stock(problem, layout);
  const auto is_wall = [&](Cell cell) { return cell != no_cell && layout.walls[cell]; };
  const auto touches_wall = [&](Cell cell) {
    return std::ranges::any_of(catalogue.board().ring(),
                               [&](Offset by) { return is_wall(catalogue.board().offset(cell, by)); });
  };
  Tower tower;
  const Trail* trail = &scorer->trail();
  Score score = scorer->score();
  for (Cell cell = 0; cell < problem.size.cells() && score != blocked; ++cell) {
    if (covered.contains(problem.size.row(cell), problem.size.column(cell)) || trail->walks[cell] == 0 ||
        !touches_wall(cell))
      continue;
    std::pair<Score, Tower> best = {score + 4 * problem.unit(), {}};
    catalogue.for_each_cover(cell, tower, [&] {
      const auto is_in_use = [&](Cell part) { return is_wall(part) || part == layout.start; };
      if (stock.left(tower.entry) <= 0 || std::ranges::any_of(tower.cells, is_in_use)) return;
      scorer->build(tower);
      if (const Score plugged = scorer->score(); plugged > best.first) best = {plugged, tower};
      scorer->demolish(tower);
    });
    if (best.second.cells.empty()) continue;
    score = best.first;
    layout.build(best.second);
    stock.take(best.second.entry);
    scorer->build(best.second);
    trail = &scorer->trail();
  }
}

Layout from_blocks(const Problem& problem, const Block& block, const Maze& found) {
  const Size blocks = found.problem.size;
  const auto cell_in = [&](Cell square, Cell part) {
    const int top = blocks.row(square) * block.size.height;
    const int left =
        blocks.column(square) * block.size.width + indent_of(problem, block.size, blocks.row(square));
    // From an odd row on, hex cells make the block upside down.
    if (problem.grid == Grid::hex && top % 2 == 1) part = block.size.cells() - 1 - part;
    return problem.size.cell(top + block.size.row(part), left + block.size.column(part));
  };
  Layout layout = no_walls(problem);
  for (Cell square = 0; square < blocks.cells(); ++square) {
    for (Tower tower : found.layout.walls[square] ? std::span(block.towers) : std::span<const Tower>()) {
      for (Cell& cell : tower.cells) layout.walls[cell = cell_in(square, cell)] = 1;
      std::ranges::sort(tower.cells);
      layout.listed.push_back(std::move(tower));
    }
  }
  std::ranges::sort(layout.listed);
  if (found.layout.start && !problem.is_rock(cell_in(*found.layout.start, 0)))
    layout.start = cell_in(*found.layout.start, 0);
  const Size covered = {blocks.width * block.size.width, blocks.height * block.size.height};
  if (covered != problem.size && (layout.start || !problem.has_free_start()))
    plug_leaks(problem, covered, layout);
  return layout;
}

}  // namespace

Copies in_blocks(const Problem& problem) {
  const bool is_large_hex = problem.grid == Grid::hex && problem.size.cells() > most_hex_cells_without;
  if ((problem.grid != Grid::square && !is_large_hex) || problem.pathery) return {};
  std::optional<Block> best;
  const auto reach = [&](const Block& block) {
    return std::min<std::int64_t>(block.stock, problem.size.cells() / block.size.cells() / 3) *
           (block.size.width + block.size.height);
  };
  for (int entry = 0; entry < std::ssize(problem.entries); ++entry) {
    if (problem.entries[entry].shapes.front().size() == 1) continue;
    const std::optional<Block> block = block_of_entry(problem, entry);
    if (block && (!best || reach(*block) > reach(*best))) best = block;
  }
  if (!best || best->stock < 4) return {};
  const Size blocks = {problem.size.width / best->size.width, problem.size.height / best->size.height};
  std::optional<Problem> coarse = std::min(blocks.width, blocks.height) < 4
                                      ? std::nullopt
                                      : in_squares(problem, blocks, best->size, true);
  if (!coarse) return {};
  const bool has_leaks = blocks.cells() * best->size.cells() != problem.size.cells();
  const int plugs = has_leaks ? best->stock / std::min(blocks.width, blocks.height) : 0;
  if (best->stock < coarse->count(Terrain::open)) coarse->wall_budget = best->stock - plugs;
  const auto carry_back = [block = *best](const Problem& original, const Maze& found) {
    return from_blocks(original, block, found);
  };
  // Among rocks blocks give a quick start, but their plans fall fast with the room that they lose.
  const double room = 1.0 * coarse->count(Terrain::open) / (blocks.cells() - coarse->count(Terrain::rock));
  return {
      {.name = "blocks", .problem = *coarse, .carry_back = carry_back, .share = room * room * room * room}};
}

}  // namespace longmaze
