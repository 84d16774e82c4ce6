// Hex cells, with the odd rows half a cell to the right. Offsets are slanted, so that one means the same in
// every row: a row down is also half a cell to the right.
//
//      (-1,0) (-1,1)
//   (0,-1)  .   (0,1)
//      (1,-1)  (1,0)
#include <numbers>

#include "core/model/board.hpp"

namespace longmaze {
namespace {

constexpr std::array<Offset, 6> hex_sides = {{{-1, 1}, {0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, 0}}};

class HexBoard final : public Board {
 public:
  using Board::Board;

  void add_links(Node from, std::vector<Link>& links) const override {
    static constexpr std::array<std::string_view, 6> headings = {"NE", "E", "SE", "SW", "W", "NW"};
    for (std::size_t side = 0; side < hex_sides.size(); ++side) {
      const Cell next = offset(from, hex_sides[side]);
      if (next != no_cell && next != from) links.push_back({.to = next, .heading = headings[side]});
    }
  }

  std::span<const Offset> ring() const override { return hex_sides; }

  Cell offset(Cell from, Offset by) const override {
    const int row = size_.row(from);
    return at(row + by.rows, size_.column(from) + by.columns + ((row + by.rows) >> 1) - (row >> 1));
  }

  std::vector<Shape> turns(const Shape& drawn) const override {
    Shape slanted;
    for (const auto [rows, columns] : drawn) slanted.push_back({rows, columns - rows / 2});
    return turned(slanted, hex_sides,
                  [](Offset offset) { return Offset{offset.rows + offset.columns, -offset.rows}; });
  }

  Point centre(Cell cell) const override {
    return span_of({size_.row(cell), size_.column(cell) - size_.row(cell) / 2});
  }

  std::string title(std::string_view noun) const override { return Board::title("hex " + std::string(noun)); }

 private:
  Point span_of(Offset offset) const override {
    return {offset.columns + offset.rows / 2.0, offset.rows * std::numbers::sqrt3 / 2};
  }
};

}  // namespace

std::shared_ptr<const Board> make_hex_board(const Problem& problem) {
  return std::make_shared<HexBoard>(problem.size, problem.wrap);
}

}  // namespace longmaze
