// Square cells, with 4 or 8 moves, and with Pathery's ice, on which a walker cannot turn.
#include "core/model/board.hpp"

namespace longmaze {
namespace {

class SquareBoard final : public Board {
 public:
  SquareBoard(Size size, Wrap wrap, Moves moves, const CostScale& scale, const Cells& ice)
      : Board(size, wrap), moves_(moves), scale_(scale), is_ice_(ice.empty() ? 0 : size.cells()) {
    for (const Cell cell : ice) is_ice_[cell] = 1;
  }

  int nodes() const override { return size_.cells() + static_cast<int>(is_ice_.size()); }

  void add_links(Node from, std::vector<Link>& links) const override {
    const Cell cell = cell_of(from);
    const int row = size_.row(cell);
    const int column = size_.column(cell);
    for (const auto& [rows, columns, heading] : directions(moves_)) {
      Node next = size_.contains(row + rows, column + columns) ? cell + size_.cell(rows, columns)
                                                               : at(row + rows, column + columns);
      if (next == no_cell || next == cell) continue;
      if (!is_ice_.empty()) {
        if ((is_ice_[cell] && rows != 0) != (from != cell)) continue;
        if (is_ice_[next] && rows != 0) next += size_.cells();
      }
      const bool is_diagonal = rows != 0 && columns != 0;
      Link& link = links.emplace_back();
      link.to = next;
      link.cost = is_diagonal ? scale_.diagonal : scale_.straight;
      link.heading = heading;
      if (!is_diagonal) continue;
      link.sides = {at(row + rows, column), at(row, column + columns)};
      link.sides_needed = sides_needed(moves_);
    }
  }

  std::vector<Shape> turns(const Shape& drawn) const override {
    constexpr std::array<Offset, 4> sides = {{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
    return turned(drawn, sides, [](Offset offset) { return Offset{offset.columns, -offset.rows}; });
  }

 private:
  Moves moves_;
  CostScale scale_;
  CellFlags is_ice_;  // empty without ice
};

}  // namespace

std::shared_ptr<const Board> make_square_board(Size size, Wrap wrap, Moves moves, const CostScale& scale,
                                               const Cells& ice) {
  return std::make_shared<SquareBoard>(size, wrap, moves, scale, ice);
}

}  // namespace longmaze
