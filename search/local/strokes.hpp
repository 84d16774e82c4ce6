// Walls as strokes: each runs diagonally from its first end, and then straight to its second.
#pragma once

#include <algorithm>
#include <bit>
#include <span>

#include "core/model/maze.hpp"

namespace longmaze {

constexpr Offset operator+(Offset one, Offset other) {
  return {one.rows + other.rows, one.columns + other.columns};
}
constexpr Offset operator-(Offset one, Offset other) {
  return {one.rows - other.rows, one.columns - other.columns};
}
constexpr Offset operator*(Offset offset, int times) { return {offset.rows * times, offset.columns * times}; }
constexpr int king_steps(Offset offset) {
  return std::max({offset.rows, -offset.rows, offset.columns, -offset.columns});
}

/// For comparing without a branch.
constexpr std::uint64_t as_word(Offset offset) { return std::bit_cast<std::uint64_t>(offset); }

struct Stroke {
  std::array<Offset, 2> ends;  // from the board's first cell
  bool operator==(const Stroke& other) const {
    return ((as_word(ends[0]) ^ as_word(other.ends[0])) | (as_word(ends[1]) ^ as_word(other.ends[1]))) == 0;
  }
};

/// A list of cells that grows by straight runs. It writes whole blocks, which spares short runs a loop.
class CellRuns {
 public:
  void clear() { size_ = 0; }
  std::span<const Cell> cells() const { return std::span(cells_).first(size_); }

  void add(Cell first, int stride, int length) {
    if (cells_.size() < size_ + length + block) cells_.resize(2 * (size_ + length + block));
    Cell* out = &cells_[size_];
    size_ += length;
    do {
      for (int index = 0; index < block; ++index, first += stride) *out++ = first;
    } while ((length -= block) > 0);
  }

 private:
  static constexpr int block = 12;

  Cells cells_;
  std::size_t size_ = 0;
};

/// Draws strokes so that walkers cannot pass. Where they may squeeze between corners, a stroke runs upright
/// in place of diagonally.
class StrokePen {
 public:
  explicit StrokePen(const Problem& problem)
      : size_(problem.size), has_diagonals_(problem.moves != Moves::eight && problem.grid == Grid::square) {}

  bool has_diagonals() const { return has_diagonals_; }

  /// The step from a point of a stroke towards its second end.
  Offset heading(Offset here, Offset end) const {
    const auto sign = [](int number) { return (number > 0) - (number < 0); };
    const int rows = sign(end.rows - here.rows);
    return {rows, has_diagonals_ || rows == 0 ? sign(end.columns - here.columns) : 0};
  }

  /// The step by which a stroke of two cells or more would go on beyond one of its ends.
  Offset outwards(const Stroke& stroke, int end) const {
    const auto [first, last] = stroke.ends;
    if (end == 0) return heading(first, last) * -1;
    const Offset corner = corner_of(stroke);
    return heading(corner == last ? first : corner, last);
  }

  /// Adds the stroke's cells to the list.
  void draw(const Stroke& stroke, CellRuns& runs) const {
    const auto [first, last] = stroke.ends;
    const Offset corner = corner_of(stroke);
    const auto index_of = [&](Offset offset) { return size_.cell(offset.rows, offset.columns); };
    runs.add(index_of(first), index_of(heading(first, last)), king_steps(corner - first));
    runs.add(index_of(corner), index_of(heading(corner, last)), king_steps(last - corner) + 1);
  }

  /// A few long strokes that cover just these walls.
  std::vector<Stroke> strokes_of(const CellFlags& walls) const;

 private:
  Offset corner_of(const Stroke& stroke) const {
    const auto [first, last] = stroke.ends;
    const int rows = std::abs(last.rows - first.rows);
    const int columns = std::abs(last.columns - first.columns);
    return first + heading(first, last) * (has_diagonals_ ? std::min(rows, columns) : rows);
  }

  Size size_;
  bool has_diagonals_;
};

}  // namespace longmaze
