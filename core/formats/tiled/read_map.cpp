#include <algorithm>
#include <climits>

#include "core/formats/json.hpp"
#include "core/formats/legend.hpp"
#include "core/formats/tiled/layers.hpp"
#include "core/formats/tiled/projection.hpp"
#include "core/formats/tiled/tiled.hpp"

namespace longmaze {
namespace {

/// The part of Tiled's grid that is the maze.
struct TiledFrame {
  int top = 0;
  int left = 0;
  Size size;
};

/// An infinite map ends where its tiles and marks do.
TiledFrame frame_around_runs(const Json& map, const ReadOptions& options, Notes& notes) {
  int top = INT_MAX;
  int left = INT_MAX;
  int bottom = INT_MIN;
  int right = INT_MIN;
  Notes repeated;
  for_each_tiled_run(map, options, repeated, [&](const TiledRun& run) {
    top = std::min(top, run.row);
    left = std::min(left, run.first);
    bottom = std::max(bottom, run.row + 1);
    right = std::max(right, run.end);
    return true;
  });
  if (top > bottom) throw InputError("this infinite map has no tiles");
  const Size size = {right - left, bottom - top};
  if (std::max(size.width, size.height) > largest_side) {
    throw InputError("the tiles span {0}x{1}, past the limit of {2}x{2}", size.width, size.height,
                     largest_side);
  }
  notes.push_back(fmt::format("the infinite map was cut to the {} cells around its tiles, from x {}, y {}",
                              format_size(size), left, top));
  return {top, left, size};
}

/// Where the ground is painted, the cells without a tile may well be holes in it.
void fill_cells_without_tiles(std::string& cells, Size size, const Legend& legend) {
  const auto has = [&](char symbol) { return cells.find(symbol) != std::string::npos; };
  if (has(' ') && has('.') && !legend.own("empty"))
    legend.ask(describe(size, static_cast<Cell>(cells.find(' '))) + " has no tile, and may be open or a hole",
               {{"empty", ""}});
  std::ranges::replace(cells, ' ', legend.own("empty").value_or('.'));
}

}  // namespace

bool is_tiled_json(const Json& json) { return json.contains("layers") || json.contains("tilewidth"); }

GridRows read_tiled_map(const Json& map, const ReadOptions& options, Notes& notes) {
  if (!map.contains("layers"))
    throw InputError("this is a Tiled tileset or template; name the map that uses it");
  const TiledProjection projection(map);
  const auto side = [&](bool across) {
    return static_cast<int>(
        integer_at(map, across != projection.is_transposed() ? "width" : "height", 1, largest_side));
  };
  const TiledFrame frame = is_infinite_map(map) ? frame_around_runs(map, options, notes)
                                                : TiledFrame{.size = {side(true), side(false)}};
  const Size size = frame.size;
  std::string cells(size.cells(), ' ');
  for_each_tiled_run(map, options, notes, [&](const TiledRun& run) {
    const int row = run.row - frame.top;
    const int first = std::max(run.first - frame.left, 0);
    const int end = std::min(run.end - frame.left, size.width);
    if (row < 0 || row >= size.height || first >= end) return false;
    for (int column = first; column < end; ++column) {
      // Open ground never clears what lies below it.
      char& cell = cells[size.cell(row, column)];
      if (run.symbol != '.' || cell == ' ') cell = run.symbol;
    }
    return true;
  });
  fill_cells_without_tiles(cells, size, legend_of(options));
  GridRows rows;
  for (int row = 0; row < size.height; ++row) rows.push_back(cells.substr(size.cell(row, 0), size.width));
  if (projection.is_transposed())
    notes.emplace_back("the hexagons stand in columns, so rows and columns were swapped");
  if (projection.is_shifted(frame.top)) {
    rows.insert(rows.begin(), std::string(size.width, '#'));
    notes.emplace_back("a row of rock was put on top, so that the odd rows are those that lie to the right");
  }
  return rows;
}

}  // namespace longmaze
