// Walls on the lines between rooms, kept as a square grid of twice the size and one more. Rooms lie at odd
// rows and columns, and are floor. Posts lie at even ones, and are rock. The lines between them take the
// walls.
//
// Where two edges are joined, the first line stands for both, and the last row or column is unused.
#include <fmt/core.h>

#include "core/model/board.hpp"

namespace longmaze {
namespace {

class ThinBoard final : public Board {
 public:
  using Board::Board;

  bool is_place(Cell cell) const override { return size_.row(cell) % 2 == 1 && size_.column(cell) % 2 == 1; }

  void add_links(Node from, std::vector<Link>& links) const override {
    if (!is_place(from)) return;
    for (const auto& [rows, columns, heading] : directions(Moves::four)) {
      const Cell next = offset(from, {2 * rows, 2 * columns});
      if (next != no_cell && next != from)
        links.push_back({next, 1, {offset(from, {rows, columns}), no_cell}, 1, heading});
    }
  }

  Cell offset(Cell from, Offset by) const override {
    const auto moved = [](int place, int side, bool wraps) {
      return wraps ? (place % (side - 1) + side - 1) % (side - 1) : place;
    };
    const int row = moved(size_.row(from) + by.rows, size_.height, wrap_.y);
    const int column = moved(size_.column(from) + by.columns, size_.width, wrap_.x);
    return size_.contains(row, column) ? size_.cell(row, column) : no_cell;
  }

  std::string title(std::string_view noun) const override {
    return fmt::format("{} thin-walled {}", format_size(rooms()), noun);
  }

  std::string name_of(Cell cell) const override {
    const int row = size_.row(cell);
    const int column = size_.column(cell);
    constexpr std::array parts = {"the corner of ", "the line above ", "the line left of ", ""};
    return fmt::format("{}row {}, column {}", parts[row % 2 * 2 + column % 2], row / 2, column / 2);
  }

  Cell cell_named(std::string_view text) const override {
    const auto [row, column] = row_and_column(text, rooms());
    return size_.cell(2 * row + 1, 2 * column + 1);
  }

  std::string text_of(Cell cell) const override {
    return fmt::format("{},{}", size_.row(cell) / 2, size_.column(cell) / 2);
  }

 private:
  Size rooms() const { return {size_.width / 2, size_.height / 2}; }
  Point span_of(Offset offset) const override { return {offset.columns / 2.0, offset.rows / 2.0}; }
};

}  // namespace

std::shared_ptr<const Board> make_thin_board(const Problem& problem) {
  return std::make_shared<ThinBoard>(problem.size, problem.wrap);
}

}  // namespace longmaze
