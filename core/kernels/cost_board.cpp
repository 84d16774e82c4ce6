#include "core/kernels/cost_board.hpp"

#include <algorithm>

namespace longmaze {

CostBoard::CostBoard(const Problem& problem, bool outwards)
    : grid_(problem.size),
      moves_(problem.moves),
      outwards_(outwards),
      open_(grid_.positions()),
      grounds_(open_.size()),
      efforts_(open_.size()),
      is_source_(open_.size()) {
  const Prices prices(problem);
  for (Cell cell = 0; cell < problem.size.cells(); ++cell) {
    std::size_t queue = 0;
    while (queue < queues_.size() && queues_[queue].cost != prices.cost(cell, false)) queue += 2;
    if (queue == queues_.size())
      queues_.insert(queues_.end(), {{prices.cost(cell, false)}, {prices.cost(cell, true)}});
    grounds_[grid_.position(cell)] = {static_cast<std::uint8_t>(queue),
                                      static_cast<std::uint8_t>(prices.has_guns() ? prices.guns(cell) : 0)};
  }
}

void CostBoard::assign(const CellFlags& open) {
  for (Cell cell = 0; cell < std::ssize(open); ++cell) open_[grid_.position(cell)] = open[cell];
}

inline bool CostBoard::can_step(int from, int direction) const {
  const auto is_open = [&](int side) { return open_[from + grid_.steps()[side]]; };
  return is_open(direction) &&
         (direction < 4 || is_open(direction - 4) + is_open((direction + 1) % 4) >= sides_needed(moves_));
}

inline int CostBoard::queue_for(int nearer, int farther, int direction) const {
  return grounds_[outwards_ ? farther : nearer].queue + direction / 4;
}

inline CostBoard::Effort CostBoard::effort_through(int nearer, int farther, int direction) const {
  const Score cost = queues_[queue_for(nearer, farther, direction)].cost;
  return {efforts_[nearer].first + cost,
          efforts_[nearer].second + cost * grounds_[outwards_ ? farther : nearer].guns};
}

inline CostBoard::Queue* CostBoard::nearest_queue() {
  Queue* nearest = nullptr;
  Score least = far;
  for (Queue& queue : queues_) {
    if (queue.head == queue.entries.size() || queue.entries[queue.head].first >= least) continue;
    nearest = &queue;
    least = queue.entries[queue.head].first;
  }
  return nearest;
}

void CostBoard::flood(std::span<const Cell> origins, std::span<const Cell> sources, int wanted) {
  std::ranges::fill(efforts_, Effort(far, 0));
  for (Queue& queue : queues_) {
    queue.entries.clear();
    queue.head = 0;
  }
  for (const Cell cell : sources) is_source_[grid_.position(cell)] = 1;
  for (const Cell cell : origins) {
    efforts_[grid_.position(cell)] = {0, 0};
    queues_.front().entries.emplace_back(0, grid_.position(cell));
  }
  // All steps cost something, so a cell's exposure is final too by the time that its turn comes.
  for (Queue* queue = nearest_queue(); queue != nullptr; queue = nearest_queue()) {
    const auto [distance, here] = queue->entries[queue->head++];
    if (distance != efforts_[here].first) continue;
    last_ = here;
    if (is_source_[here] && --wanted == 0) break;
#pragma GCC unroll 8
    for (int direction = 0; direction < 8; ++direction) {
      if (direction == 4 && moves_ == Moves::four) break;
      const int next = here + grid_.steps()[direction];
      if (efforts_[next].first <= distance || !can_step(here, direction)) continue;
      const Effort offered = effort_through(here, next, direction);
      if (offered.first < efforts_[next].first)
        queues_[queue_for(here, next, direction)].entries.emplace_back(offered.first, next);
      efforts_[next] = std::min(efforts_[next], offered);
    }
  }
  for (const Cell cell : sources) is_source_[grid_.position(cell)] = 0;
}

void CostBoard::trace(Cell from, std::vector<Cell>& path) const {
  path.push_back(from);
  for (int here = grid_.position(from); efforts_[here].first > 0; path.push_back(grid_.cell(here))) {
    const auto leads_on = [&](int direction) {
      const int next = here + grid_.steps()[direction];
      return efforts_[next].first != far && can_step(here, direction) &&
             effort_through(next, here, direction) == efforts_[here];
    };
    int direction = 0;
    while (!leads_on(direction)) ++direction;
    here += grid_.steps()[direction];
  }
}

}  // namespace longmaze
