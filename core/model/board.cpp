#include "core/model/board.hpp"

#include <algorithm>
#include <cmath>

#include "core/support/error.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {

Cell Board::at(int row, int column) const {
  if (wrap_.y) row = (row % size_.height + size_.height) % size_.height;
  if (wrap_.x) column = (column % size_.width + size_.width) % size_.width;
  return size_.contains(row, column) ? size_.cell(row, column) : no_cell;
}

std::span<const Offset> Board::ring() const {
  static constexpr std::array<Offset, 8> around = {
      {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};
  return around;
}

Cell Board::offset(Cell from, Offset by) const {
  return at(size_.row(from) + by.rows, size_.column(from) + by.columns);
}

std::vector<Shape> Board::turns(const Shape& drawn) const {
  if (drawn.size() > 1) throw InputError("on this board a tower is one wall; write 1x1");
  return {normalised(drawn)};
}

std::vector<Shape> Board::turned(Shape shape, std::span<const Offset> sides, Offset (*turn)(Offset)) {
  Shape piece = {shape.front()};
  for (std::size_t index = 0; index < piece.size(); ++index) {
    for (const Offset side : sides) {
      const Offset next = {piece[index].rows + side.rows, piece[index].columns + side.columns};
      if (std::ranges::count(shape, next) > std::ranges::count(piece, next)) piece.push_back(next);
    }
  }
  if (piece.size() != shape.size()) throw InputError("the shape is torn; its cells must meet side to side");
  std::vector<Shape> turns;
  for (; turns.empty() || normalised(shape) != turns.front();
       std::ranges::transform(shape, shape.begin(), turn))
    turns.push_back(normalised(shape));
  return turns;
}

Point Board::span_of(Offset offset) const { return {1.0 * offset.columns, 1.0 * offset.rows}; }
Point Board::centre(Cell cell) const { return span_of({size_.row(cell), size_.column(cell)}); }

Cells Board::range(Cell first, const Shape& shape, double radius) const {
  Point middle;
  for (const Offset part : shape) middle = middle + span_of(part) * (1 / static_cast<double>(shape.size()));
  // Beyond a board's size there are only further images of the same cells.
  const double reach = std::min(radius, 2.0 * (size_.width + size_.height)) + 1e-9;
  const Point down = span_of({1, 0});
  const double right = span_of({0, 1}).x;
  const auto between = [](double centre, double half, int most) {
    return std::pair(static_cast<int>(std::ceil(centre - std::min<double>(half, most))),
                     static_cast<int>(std::floor(centre + std::min<double>(half, most))));
  };
  Cells cells;
  const auto [top, bottom] = between(middle.y / down.y, reach / down.y, size_.height);
  for (int rows = top; rows <= bottom; ++rows) {
    const double rise = rows * down.y - middle.y;
    const double half = std::sqrt(std::max(reach * reach - rise * rise, 0.0));
    const auto [first_column, last] = between((middle.x - rows * down.x) / right, half / right, size_.width);
    for (int columns = first_column; columns <= last; ++columns) {
      const Cell cell = offset(first, {rows, columns});
      if (cell != no_cell && is_place(cell)) cells.push_back(cell);
    }
  }
  if (!wrap_.any()) return cells;
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

std::string Board::title(std::string_view noun) const {
  return fmt::format("{} {}", format_size(size_), noun);
}
std::string Board::name_of(Cell cell) const { return describe(size_, cell); }
std::string Board::text_of(Cell cell) const {
  return fmt::format("{},{}", size_.row(cell), size_.column(cell));
}

Offset Board::row_and_column(std::string_view text, Size size) {
  const std::vector<std::string_view> parts = split(text, ',');
  if (parts.size() != 2)
    throw InputError("'{}' is no cell; write ROW,COLUMN, counted from 0", printable(text));
  const auto number = [&](const char* what, int part, int count) {
    return at_place(what, [&] { return static_cast<int>(parse_integer(trim(parts[part]), 0, count - 1)); });
  };
  return {number("the row", 0, size.height), number("the column", 1, size.width)};
}

Cell Board::cell_named(std::string_view text) const {
  const auto [row, column] = row_and_column(text, size_);
  return size_.cell(row, column);
}

std::shared_ptr<const Board> make_board(const Problem& problem, bool slides) {
  switch (problem.grid) {
    case Grid::hex: return make_hex_board(problem);
    case Grid::thin: return make_thin_board(problem);
    case Grid::graph: return make_graph_board(problem);
    default:
      return make_square_board(problem.size, problem.wrap, problem.moves, CostScale(problem),
                               slides ? problem.tiles.ice : Cells());
  }
}

}  // namespace longmaze
