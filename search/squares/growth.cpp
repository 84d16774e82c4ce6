#include "search/squares/growth.hpp"

#include <algorithm>
#include <map>

#include "search/exact/border_period.hpp"

namespace longmaze {
namespace {

/// The snake's cells from end to end. Empty unless the open cells are one induced path.
Cells snake_path(const Seed& seed) {
  Cells path;
  for (Cell cell = 0; cell < seed.size.cells(); ++cell) {
    if (!seed.open[cell]) continue;
    int degree = 0;
    for_each_neighbour(seed.size, cell, Moves::four, [&](Cell next) { degree += seed.open[next]; });
    if (degree > 2) return {};
    if (degree == 1) path = {cell};
  }
  for (std::size_t index = 0; index < path.size(); ++index) {
    for_each_neighbour(seed.size, path[index], Moves::four, [&](Cell next) {
      if (seed.open[next] && (index == 0 || next != path[index - 1])) path.push_back(next);
    });
  }
  return std::ssize(path) == seed.score() + 1 ? path : Cells();
}

/// How the part of a snake before a diagonal, row + column = `cut`, joins the edges that lead on to that
/// diagonal: for each, from the top down, the rank of its partner, or its own if it leads to an end.
std::vector<std::ptrdiff_t> joins_before(Size size, const Cells& path, int cut) {
  const auto is_before = [&](Cell cell) { return size.row(cell) + size.column(cell) < cut; };
  std::map<int, int> partners;
  std::optional<int> entry;
  for (std::size_t index = 1; index < path.size(); ++index) {
    if (is_before(path[index - 1]) == is_before(path[index])) continue;
    const int edge = size.row(path[index - 1]) + size.row(path[index]);
    partners[edge] = edge;
    if (is_before(path[index])) {
      entry = edge;
    } else if (entry) {
      std::swap(partners[edge], partners[*entry]);
    }
  }
  std::vector<std::ptrdiff_t> ranks;
  ranks.reserve(partners.size());
  for (const auto& [edge, partner] : partners)
    ranks.push_back(std::distance(partners.begin(), partners.find(partner)));
  return ranks;
}

bool joins_repeat(const Seed& layout, int cut) {
  const Cells path = snake_path(layout);
  return !path.empty() &&
         joins_before(layout.size, path, cut) == joins_before(layout.size, path, cut + border_period);
}

/// Which diagonals, mod 3, are the walls of the tile where the repeated rows and columns cross. Nothing if it
/// is not pure stripes, or touches the board's edge.
std::optional<int> stripe_phase(const Seed& seed) {
  const Size size = seed.size;
  if (!size.contains(seed.row - 1, seed.column - 1) ||
      !size.contains(seed.row + border_period, seed.column + border_period))
    return std::nullopt;
  for (int phase = 0; phase < 3; ++phase) {
    bool fits = true;
    for (int row = seed.row; row < seed.row + border_period; ++row) {
      for (int column = seed.column; column < seed.column + border_period; ++column)
        fits &= (seed.open[size.cell(row, column)] == 0) == ((row + column) % 3 == phase);
    }
    if (fits) return phase;
  }
  return std::nullopt;
}

/// The condition for adding rows and columns at once, at the top left corner.
bool corner_repeats(const Seed& seed, int limit) {
  int cut = seed.row + seed.column + 2 * border_period;
  while (cut % 3 != stripe_phase(seed)) ++cut;
  return joins_repeat(seed.grown(limit, limit), cut);
}

Seed turned_round(Seed seed) {
  std::ranges::reverse(seed.open);
  seed.row = seed.size.height - border_period - seed.row;
  seed.column = seed.size.width - border_period - seed.column;
  return seed;
}

/// The base cases with at least as many copies across as down, and the condition for adding columns alone.
bool widens(const Seed& seed, int limit) {
  const int constant = formula_constant(seed.size, seed.score());
  const bool is_apart = seed.growth == Growth::apart;
  for (int down = 0; down <= limit; ++down) {
    for (int more = 0; more <= (is_apart ? limit : 0); ++more) {
      const Seed larger = seed.grown(down, down + more);
      if (!is_snake(larger) || formula_constant(larger.size, larger.score()) != constant) return false;
      if (more == limit && !joins_repeat(larger, seed.column + larger.size.height + 2 * border_period))
        return false;
    }
  }
  return true;
}

}  // namespace

bool is_snake(const Seed& seed) { return !snake_path(seed).empty(); }

bool grows_for_ever(const Seed& seed) {
  if (seed.growth == Growth::none) return is_snake(seed);
  const int limit = (std::max(seed.size.width, seed.size.height) + border_period - 1) / border_period + 3;
  return stripe_phase(seed) && widens(seed, limit) && widens(seed.transposed(), limit) &&
         corner_repeats(seed, limit) && corner_repeats(turned_round(seed), limit);
}

std::optional<Seed> with_growth(const Seed& snake, Growth growth) {
  for (Seed seed : {snake, snake.mirrored()}) {
    seed.growth = growth;
    for (seed.row = 0; seed.row < seed.size.height; ++seed.row) {
      for (seed.column = 0; seed.column < seed.size.width; ++seed.column) {
        if (grows_for_ever(seed)) return seed;
      }
    }
  }
  return std::nullopt;
}

}  // namespace longmaze
