#include "search/sweep/window.hpp"

#include <algorithm>
#include <utility>

namespace longmaze {
namespace {

class SweepPlanBuilder {
 public:
  SweepPlanBuilder(const SnakeBoard& board, const CellFlags& snake, const std::vector<Cell>& window)
      : size_(board.size), snake_(snake), plan_{.outside = snake}, step_of_(size_.cells(), -1) {
    for (const Cell cell : window) plan_.outside[cell] = 0;
    for (const Cell cell : window) {
      bool beside_outside = false;
      for_each_side(cell, [&](Cell next) { beside_outside |= plan_.outside[next] != 0; });
      Need need = board.needs[cell];
      if (beside_outside && need != Need::end) need = snake[cell] ? Need::open : Need::wall;
      if (need == Need::wall) continue;
      step_of_[cell] = static_cast<int>(plan_.steps.size());
      plan_.steps.push_back({.cell = cell, .need = need});
    }
  }

  std::optional<SweepPlan> finish() {
    int tails = 0;
    for (Step& step : plan_.steps) {
      free_slots_.insert(free_slots_.end(), step.in.begin(), step.in.begin() + step.in_count);
      add_plugs(step);
      if (plan_.frontier_bytes > 250) return std::nullopt;
      tails += step.tails;
    }
    int ends_allowed = 2 - tails;
    bool may_finish = true;
    for (auto step = plan_.steps.rbegin(); step != plan_.steps.rend(); ++step) {
      step->ends_allowed = std::max(ends_allowed, 0);
      step->may_finish = may_finish;
      ends_allowed -= step->need == Need::end;
      may_finish &= step->need == Need::any;
    }
    return std::move(plan_);
  }

 private:
  template <class Visit>
  void for_each_side(Cell cell, Visit visit) const {
    for_each_neighbour(size_, cell, Moves::four, visit);
  }

  /// The window cell at which the snake comes back after leaving `from` for `cell`; `no_cell` if it ends.
  Cell follow_outside(Cell from, Cell cell) const {
    while (cell != no_cell && plan_.outside[cell]) {
      Cell ahead = no_cell;
      for_each_side(cell, [&](Cell next) { ahead = snake_[next] && next != from ? next : ahead; });
      from = std::exchange(cell, ahead);
    }
    return cell;
  }

  void add_plugs(Step& step) {
    const auto is_later = [&](Cell other) { return step_of_[other] > step_of_[step.cell]; };
    for_each_side(step.cell, [&](Cell next) {
      if (!plan_.outside[next]) return;
      const Cell other = follow_outside(step.cell, next);
      if (other == no_cell) {
        ++step.tails;
      } else if (is_later(other)) {
        ++step.arcs;
        connect(step, other);
      }
    });
    for_each_side(step.cell, [&](Cell next) {
      if (is_later(next)) connect(step, next);
    });
  }

  void connect(Step& step, Cell later) {
    if (free_slots_.empty()) free_slots_.push_back(static_cast<Slot>(plan_.frontier_bytes++));
    Step& other = plan_.steps[step_of_[later]];
    if (other.in_count > 0) step.twins[step.out_count] = other.in[other.in_count - 1];
    step.out[step.out_count++] = other.in[other.in_count++] = free_slots_.back();
    free_slots_.pop_back();
  }

  Size size_;
  const CellFlags& snake_;
  SweepPlan plan_;
  std::vector<int> step_of_;
  std::vector<Slot> free_slots_;
};

}  // namespace

std::optional<SweepPlan> plan_sweep(const SnakeBoard& board, const CellFlags& snake,
                                    const std::vector<Cell>& window) {
  return SweepPlanBuilder(board, snake, window).finish();
}

std::vector<Cell> sweep_order(Size board, Rectangle rectangle, unsigned turn) {
  const int top = std::max(rectangle.top, 0);
  const int left = std::max(rectangle.left, 0);
  const int height = std::min(rectangle.top + rectangle.size.height, board.height) - top;
  const int width = std::min(rectangle.left + rectangle.size.width, board.width) - left;
  const bool by_columns = height < width || (height == width && (turn & 4) == 0);
  std::vector<Cell> cells;
  for (int index = 0; index < width * height; ++index) {
    const int row = by_columns ? index % height : index / width;
    const int column = by_columns ? index / height : index % width;
    cells.push_back(board.cell(top + ((turn & 1) != 0 ? height - 1 - row : row),
                               left + ((turn & 2) != 0 ? width - 1 - column : column)));
  }
  return cells;
}

std::vector<Cell> slanted(Size board, std::vector<Cell> order) {
  const Cell corner = order.front();
  std::ranges::stable_sort(order, {}, [&](Cell cell) {
    return (std::abs(board.row(cell) - board.row(corner)) +
            std::abs(board.column(cell) - board.column(corner))) /
           3;
  });
  return order;
}

}  // namespace longmaze
