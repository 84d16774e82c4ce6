#include "core/pictures/tiling.hpp"

#include <cmath>
#include <numbers>

namespace longmaze {
namespace {

constexpr double hex_radius = std::numbers::inv_sqrt3;
constexpr double thin_line = 0.2;

}  // namespace

Tiling::Tiling(const Problem& problem, double side, Point corner)
    : board_(make_board(problem)),
      grid_(problem.grid),
      wrap_(problem.wrap),
      side_(side),
      corner_(corner),
      origin_(grid_ == Grid::thin ? Point{thin_line, thin_line} * 0.5
                                  : Point{0.5, grid_ == Grid::hex ? hex_radius : 0.5}) {}

Point Tiling::extent() const {
  const Size size = board_->size();
  const Point last = {board_->centre(size.cell(std::min(1, size.height - 1), size.width - 1)).x,
                      board_->centre(size.cells() - 1).y};
  return (last + origin_ * 2) * side_;
}

Point Tiling::period() const {
  const Size size = board_->size();
  if (grid_ == Grid::thin) return Point{size.width - 1.0, size.height - 1.0} * (side_ / 2);
  return Point{1.0 * size.width, size.height * (grid_ == Grid::hex ? 1.5 * hex_radius : 1)} * side_;
}

Point Tiling::step(Cell from, Cell to) const {
  const Point way = centre(to) - centre(from);
  const auto shortest = [&](double length, double round, bool wraps) {
    const bool is_far = std::abs(length) > std::max(round / 2, 1.001 * side_);
    return wraps && is_far ? length - std::copysign(round, length) : length;
  };
  return {shortest(way.x, period().x, wrap_.x), shortest(way.y, period().y, wrap_.y)};
}

Point Tiling::middle(const Cells& cells) const {
  Point sum;
  for (const Cell cell : cells) sum = sum + step(cells.front(), cell);
  return centre(cells.front()) + sum * (1 / static_cast<double>(cells.size()));
}

std::vector<Point> Tiling::outline(Cell cell, double scale) const {
  const auto half = [&](int place) {
    return (grid_ != Grid::thin ? 1 : place % 2 == 1 ? 1 - thin_line : thin_line) / 2;
  };
  const double x = half(board_->size().column(cell));
  const double y = grid_ == Grid::hex ? hex_radius / 2 : half(board_->size().row(cell));
  std::vector<Point> corners = {{-x, -y}, {x, -y}, {x, y}, {-x, y}, {-x, -y}};
  if (grid_ == Grid::hex)
    corners = {{0, -2 * y}, {x, -y}, {x, y}, {0, 2 * y}, {-x, y}, {-x, -y}, {0, -2 * y}};
  for (Point& point : corners) point = centre(cell) + point * (side_ * scale);
  return corners;
}

std::span<const Offset> Tiling::sides() const {
  static constexpr std::array<Offset, 4> square = {{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
  return grid_ == Grid::hex ? board_->ring() : square;
}

}  // namespace longmaze
