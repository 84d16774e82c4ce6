#include "core/score/flow_field.hpp"

#include <utility>

namespace longmaze {

FlowField::FlowField(Size size, Moves moves, CellFlags open)
    : size_(size), moves_(moves), open_(std::move(open)), distances_(size.cells(), unreached) {}

std::optional<Cell> FlowField::step(Cell from, const Direction& direction) const {
  const int row = size_.row(from) + direction.rows;
  const int column = size_.column(from) + direction.columns;
  if (!size_.contains(row, column) || !open_[size_.cell(row, column)]) return std::nullopt;
  if (moves_ == Moves::eight_without_corner_cutting) {
    const bool sides_open = open_[from + direction.columns] && open_[from + direction.rows * size_.width];
    if (!sides_open) return std::nullopt;
  }
  return size_.cell(row, column);
}

void FlowField::flood(const Cells& sources) {
  for (const Cell cell : queue_) distances_[cell] = unreached;
  queue_.clear();
  const auto reach = [&](Cell cell, int steps) {
    if (reaches(cell)) return;
    distances_[cell] = steps;
    queue_.push_back(cell);
  };
  for (const Cell source : sources) {
    if (open_[source]) reach(source, 0);
  }
  for (std::size_t head = 0; head != queue_.size();) {
    const Cell cell = queue_[head++];
    for (const Direction& direction : directions(moves_)) {
      if (const std::optional<Cell> next = step(cell, direction)) reach(*next, distances_[cell] + 1);
    }
  }
}

Cell FlowField::farthest() const {
  Cell first = queue_.back();
  for (const Cell cell : queue_) {
    if (distances_[cell] == distances_[first] && cell < first) first = cell;
  }
  return first;
}

std::optional<Cell> FlowField::nearest(const Cells& cells) const {
  std::optional<Cell> best;
  for (const Cell cell : cells) {
    if (reaches(cell) && (!best || distances_[cell] < distances_[*best])) best = cell;
  }
  return best;
}

std::optional<Direction> FlowField::flow(Cell cell) const {
  if (distances_[cell] <= 0) return std::nullopt;
  for (const Direction& direction : directions(moves_)) {
    const std::optional<Cell> next = step(cell, direction);
    if (next && distances_[*next] == distances_[cell] - 1) return direction;
  }
  return std::nullopt;
}

std::vector<Cell> FlowField::way_back(Cell cell) const {
  std::vector<Cell> way = {cell};
  while (const std::optional<Direction> direction = flow(way.back())) {
    way.push_back(way.back() + size_.cell(direction->rows, direction->columns));
  }
  return way;
}

}  // namespace longmaze
