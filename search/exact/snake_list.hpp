#pragma once

#include <functional>

#include "search/exact/columns.hpp"

namespace longmaze {

/// All longest snakes of a sweep, as the ways by which it came to each of its states. It is far smaller than
/// the snakes themselves, which share their columns.
class SnakeList {
 public:
  /// One column's open cells, which lead from a state of the column before to `state`.
  struct Link {
    std::uint32_t state = 0;
    std::uint32_t parent = 0;
    std::uint32_t opened = 0;
    int cells = 0;  // of the whole way so far
  };

  /// A way into a state of the column at hand, and one that ends a snake there.
  void add(const Link& link) { columns_.back().push_back(link); }
  void add_ending(const Link& link);
  /// Keeps the longest ways into each state, and turns to the next column.
  void end_column();

  double bytes() const;
  void for_each(const Columns& columns, const std::function<void(const CellFlags&)>& visit) const;

 private:
  void follow(const Columns& columns, int column, const Link& link, CellFlags& snake,
              const std::function<void(const CellFlags&)>& visit) const;

  std::vector<std::vector<Link>> columns_ = {{}};
  std::vector<std::pair<int, Link>> endings_;  // with their columns
};

}  // namespace longmaze
