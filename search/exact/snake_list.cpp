#include "search/exact/snake_list.hpp"

#include <algorithm>

namespace longmaze {

void SnakeList::add_ending(const Link& link) {
  const int longest = endings_.empty() ? 0 : endings_.front().second.cells;
  if (link.cells > longest) endings_.clear();
  if (link.cells >= longest) endings_.emplace_back(static_cast<int>(columns_.size()) - 1, link);
}

void SnakeList::end_column() {
  std::vector<Link> kept;
  std::ranges::stable_sort(columns_.back(), {},
                           [](const Link& link) { return std::pair(link.state, -link.cells); });
  for (const Link& link : columns_.back()) {
    if (kept.empty() || kept.back().state != link.state || kept.back().cells == link.cells)
      kept.push_back(link);
  }
  columns_.back() = std::move(kept);
  columns_.emplace_back();
}

double SnakeList::bytes() const {
  std::size_t links = endings_.capacity();
  for (const std::vector<Link>& column : columns_) links += column.capacity();
  return static_cast<double>(links * sizeof(Link));
}

void SnakeList::for_each(const Columns& columns, const std::function<void(const CellFlags&)>& visit) const {
  for (const auto& [column, link] : endings_) {
    CellFlags snake(columns.board().size.cells());
    follow(columns, column, link, snake, visit);
  }
}

void SnakeList::follow(const Columns& columns, int column, const Link& link, CellFlags& snake,
                       const std::function<void(const CellFlags&)>& visit) const {
  for (int row = 0; row < columns.height(); ++row) snake[columns.cell(row, column)] = link.opened >> row & 1;
  if (column == 0) return visit(snake);
  for (const Link& before : std::ranges::equal_range(columns_[column - 1], link.parent, {}, &Link::state))
    follow(columns, column - 1, before, snake, visit);
}

}  // namespace longmaze
