#include "search/squares/seed.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "search/exact/border_period.hpp"

namespace longmaze {
namespace {

constexpr std::array<std::string_view, 3> growth_names = {"none", "together", "apart"};

/// The seed's row or column that stands at `place` once those from `first` on have more copies.
int place_in_seed(int place, int first, int copies) {
  if (place < first) return place;
  const int added = border_period * copies;
  return place < first + added ? first + (place - first) % border_period : place - added;
}

template <class Source>
CellFlags drawn_from(Size size, const Source& source) {
  CellFlags open(size.cells());
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column) open[size.cell(row, column)] = source(row, column);
  }
  return open;
}

std::vector<Seed> parse_seeds(const std::string& text) {
  std::vector<Seed> seeds;
  std::istringstream words(text);
  for (std::string word, size, growth; words >> word >> size >> growth;) {
    Seed& seed = seeds.emplace_back(Seed{.size = parse_size(size)});
    seed.growth = static_cast<Growth>(std::ranges::find(growth_names, growth) - growth_names.begin());
    words >> seed.row >> seed.column;
    seed.open = drawn_from(seed.size, [&](int, int) {
      char cell = 0;
      return words >> cell && cell == '.';
    });
  }
  return seeds;
}

}  // namespace

int Seed::score() const { return static_cast<int>(std::ranges::count(open, 1)) - 1; }

bool Seed::reaches(Size wanted) const {
  const int across = wanted.width - size.width;
  const int down = wanted.height - size.height;
  if (std::min(across, down) < 0 || across % border_period != 0 || down % border_period != 0) return false;
  return growth == Growth::apart || (across == down && (growth == Growth::together || across == 0));
}

Seed Seed::grown(int down, int across) const {
  const Size larger = {size.width + border_period * across, size.height + border_period * down};
  return {
      larger, drawn_from(larger, [&](int at_row, int at_column) {
        return open[size.cell(place_in_seed(at_row, row, down), place_in_seed(at_column, column, across))];
      })};
}

Seed Seed::transposed() const {
  const Size turned = {size.height, size.width};
  return {.size = turned,
          .open = drawn_from(turned, [&](int down, int across) { return open[size.cell(across, down)]; }),
          .growth = growth,
          .row = column,
          .column = row};
}

Seed Seed::mirrored() const {
  return {size, drawn_from(size, [&](int down, int across) {
            return open[size.cell(down, size.width - 1 - across)];
          })};
}

std::string format_seed(const Seed& seed) {
  std::string text = fmt::format("seed {} {} {} {}\n", format_size(seed.size),
                                 growth_names[static_cast<int>(seed.growth)], seed.row, seed.column);
  for (Cell cell = 0; cell < seed.size.cells(); ++cell) {
    text += seed.open[cell] ? '.' : '#';
    if (seed.size.column(cell) == seed.size.width - 1) text += '\n';
  }
  return text;
}

const std::vector<Seed>& stored_seeds() {
  static const std::vector<Seed> seeds = parse_seeds(
#include "search/squares/seeds.inc"
  );
  return seeds;
}

std::optional<Seed> grow_stored_seed(Size size) {
  for (const Seed& stored : stored_seeds()) {
    for (const Seed& seed : {stored, stored.transposed()}) {
      if (!seed.reaches(size)) continue;
      return seed.grown((size.height - seed.size.height) / border_period,
                        (size.width - seed.size.width) / border_period);
    }
  }
  return std::nullopt;
}

}  // namespace longmaze
