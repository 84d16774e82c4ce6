#include "core/model/towers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace longmaze {

TowerCatalogue::TowerCatalogue(const Problem& problem) : problem_(problem), board_(make_board(problem)) {
  for (int entry = 0; entry < std::ssize(problem.entries); ++entry) {
    for (const Shape& shape : problem.entries[entry].shapes) pieces_.push_back({entry, shape});
  }
}

bool TowerCatalogue::lay(Site site, Tower& tower) const {
  if (site.first == no_cell) return false;
  const auto& [entry, shape] = pieces_[site.piece];
  tower.entry = entry;
  tower.cells.assign(1, site.first);
  for (const Offset offset : std::span(shape).subspan(1)) {
    if (tower.cells.emplace_back(board_->offset(site.first, offset)) == no_cell) return false;
  }
  if (!problem_.wrap.any()) return true;
  // Round a small board, a tower may meet itself.
  std::ranges::sort(tower.cells);
  return std::ranges::adjacent_find(tower.cells) == tower.cells.end();
}

bool TowerCatalogue::place(Site site, Tower& tower) const {
  return lay(site, tower) &&
         std::ranges::all_of(tower.cells, [&](Cell cell) { return problem_.takes_wall(cell); });
}

std::optional<Site> TowerCatalogue::site_of(const Tower& tower) const {
  Tower laid;
  for (const Cell first : tower.cells) {
    for (int piece = 0; piece < std::ssize(pieces_); ++piece) {
      if (pieces_[piece].entry == tower.entry && pieces_[piece].shape.size() == tower.cells.size() &&
          lay({piece, first}, laid) && laid.cells == tower.cells)
        return Site{piece, first};
    }
  }
  return std::nullopt;
}

Cells TowerCatalogue::range_of(const Tower& tower) const {
  const std::optional<Site> site = site_of(tower);
  if (!site || !problem_.entries[tower.entry].range) return {};
  return board_->range(site->first, pieces_[site->piece].shape, *problem_.entries[tower.entry].range);
}

Stock::Stock(const Problem& problem, const Layout& layout) : problem_(&problem) {
  for (const Tower& tower : layout.listed) take(tower.entry);
  take(0, layout.tower_count() - towers_);
}

int Stock::left(int entry) const {
  const TowerKind& kind = problem_->entries[entry];
  std::int64_t left = std::min(kind.count.value_or(INT32_MAX) - used_[entry],
                               problem_->wall_budget.value_or(INT32_MAX) - towers_);
  if (problem_->gold && kind.price > 0) {
    const std::int64_t spare = *problem_->gold - gold_;
    left = std::min(left, (spare < 0 ? spare - kind.price + 1 : spare) / kind.price);
  }
  return static_cast<int>(std::max<std::int64_t>(left, -INT32_MAX));
}

bool Stock::keeps_counts() const {
  for (std::size_t entry = 0; entry < problem_->entries.size(); ++entry) {
    if (used_[entry] > problem_->entries[entry].count.value_or(INT32_MAX)) return false;
  }
  return true;
}

bool Stock::holds() const {
  return keeps_counts() && towers_ <= problem_->wall_budget.value_or(towers_) &&
         gold_ <= problem_->gold.value_or(gold_);
}

int most_towers(const Problem& problem) {
  std::size_t smallest = SIZE_MAX;
  std::int64_t stock = 0;
  for (int entry = 0; entry < std::ssize(problem.entries); ++entry) {
    smallest = std::min(smallest, problem.entries[entry].shapes.front().size());
    stock += Stock(problem).left(entry);
  }
  const int cheapest = std::ranges::min(problem.entries, {}, &TowerKind::price).price;
  if (problem.gold && cheapest > 0) stock = std::min(stock, *problem.gold / cheapest);
  const auto ground = problem.count(Terrain::open) + (problem.sales > 0 ? problem.kept.size() : 0);
  const auto room = static_cast<std::int64_t>(ground / smallest);
  return static_cast<int>(std::min<std::int64_t>({room, stock, problem.wall_budget.value_or(INT32_MAX)}));
}

std::string broken_tower_rule(const Problem& problem, const Layout& layout) {
  if (layout.listed.empty() && problem.has_plain_walls()) return {};
  const TowerCatalogue catalogue(problem);
  Stock stock(problem);
  CellFlags bare = layout.walls;
  for (const Tower& tower : towers_of(layout)) {
    const auto fault = [&](std::string_view noun, std::string_view what) {
      return fmt::format("the {} at {} {}", noun, describe(problem, tower.cells.front()), what);
    };
    if (!catalogue.site_of(tower)) {
      return tower.cells.size() == 1 ? fault("wall", "is part of no tower that may be built")
                                     : fault("tower", "has none of the allowed shapes");
    }
    stock.take(tower.entry);
    if (!stock.keeps_counts()) return fault("tower", "is one too many of its shape");
    for (const Cell cell : tower.cells) {
      if (!std::exchange(bare[cell], 0))
        return fault("tower", layout.walls[cell] ? "overlaps another" : "covers a cell without a wall");
    }
  }
  return {};
}

}  // namespace longmaze
