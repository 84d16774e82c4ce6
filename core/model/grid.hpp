#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace longmaze {

inline constexpr int largest_side = 4096;

/// A cell's place in reading order: row * width + column.
using Cell = int;
inline constexpr Cell no_cell = -1;

/// A set of cells, in reading order.
using Cells = std::vector<Cell>;

/// One byte for each cell in reading order, 0 or 1.
using CellFlags = std::vector<std::uint8_t>;

struct Size {
  int width = 0;
  int height = 0;

  constexpr int cells() const { return width * height; }
  constexpr Cell cell(int row, int column) const { return row * width + column; }
  constexpr int row(Cell cell) const { return cell / width; }
  constexpr int column(Cell cell) const { return cell % width; }
  constexpr bool contains(int row, int column) const {
    return row >= 0 && row < height && column >= 0 && column < width;
  }
  constexpr bool is_on_edge(Cell cell) const {
    return row(cell) == 0 || row(cell) == height - 1 || column(cell) == 0 || column(cell) == width - 1;
  }
  /// The cell that lies so far from another; `no_cell` beyond the edge.
  constexpr Cell offset(Cell from, int rows, int columns) const {
    return contains(row(from) + rows, column(from) + columns) ? from + cell(rows, columns) : no_cell;
  }
  bool operator==(const Size&) const = default;
};

struct Offset {
  int rows = 0;
  int columns = 0;
  auto operator<=>(const Offset&) const = default;
};

/// The kinds of board. Each is a file in core/model/boards.
enum class Grid : std::uint8_t { square, hex, thin, graph };

/// Which opposite edges are joined: the left and right ones, and the top and bottom.
struct Wrap {
  bool x = false;
  bool y = false;

  constexpr bool any() const { return x || y; }
  bool operator==(const Wrap&) const = default;
};

/// "20x10": columns, then rows. The parser throws an InputError that shows a valid example.
Size parse_size(std::string_view text);
std::string format_size(Size size);

/// With 8 moves, a diagonal step needs none, both or one of its two side cells open.
enum class Moves : std::uint8_t { four, eight, eight_without_corner_cutting, eight_without_squeezing };

constexpr int sides_needed(Moves moves) {
  return moves == Moves::eight ? 0 : moves == Moves::eight_without_squeezing ? 1 : 2;
}

struct Direction {
  int rows;
  int columns;
  std::string_view name;

  constexpr bool is_diagonal() const { return rows != 0 && columns != 0; }
};

/// Where several steps are equally good, the first in this order is taken.
inline constexpr std::array<Direction, 8> compass = {{{-1, 0, "N"},
                                                      {0, 1, "E"},
                                                      {1, 0, "S"},
                                                      {0, -1, "W"},
                                                      {-1, 1, "NE"},
                                                      {1, 1, "SE"},
                                                      {1, -1, "SW"},
                                                      {-1, -1, "NW"}}};

constexpr std::span<const Direction> directions(Moves moves) {
  return std::span(compass).first(moves == Moves::four ? 4 : 8);
}

/// Calls `visit` with each cell of a square board that lies one of `moves` away, solid or not.
template <class Visit>
constexpr void for_each_neighbour(Size size, Cell cell, Moves moves, Visit visit) {
  for (const Direction& direction : directions(moves)) {
    const int row = size.row(cell) + direction.rows;
    const int column = size.column(cell) + direction.columns;
    if (size.contains(row, column)) visit(size.cell(row, column));
  }
}

}  // namespace longmaze
