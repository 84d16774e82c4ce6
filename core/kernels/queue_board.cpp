#include "core/kernels/queue_board.hpp"

namespace longmaze {

QueueBoard::QueueBoard(Size size, Moves moves)
    : moves_(moves),
      grid_(size),
      blank_(grid_.positions(), solid),
      distances_(blank_),
      queue_(size.cells()) {}

void QueueBoard::assign(const CellFlags& open) {
  for (Cell cell = 0; cell < std::ssize(open); ++cell)
    blank_[grid_.position(cell)] = open[cell] ? unseen : solid;
}

/// Whether the step is a diagonal that lacks the side cells which it needs.
inline bool QueueBoard::is_squeezed(int position, int direction, Moves moves) const {
  const auto is_open = [&](int side) { return blank_[position + grid_.steps()[side]] != solid; };
  return direction >= 4 && is_open(direction - 4) + is_open((direction + 1) % 4) < sides_needed(moves);
}

template <Moves Rule>
int QueueBoard::spread(int wanted) {
  int* const distances = distances_.data();
  int* const queue = queue_.data();
  const std::array<int, 8> offsets = grid_.steps();
  int tail = reached_;
  // After the last wanted source is met, its layer is still finished, so that all equally near ones are seen.
  for (int head = 0, limit = wanted > 0 ? INT32_MAX : 0; head < tail; ++head) {
    const int position = queue[head];
    const int distance = distances[position] + 1;
    if (distance > limit) break;
#pragma GCC unroll 8
    for (int direction = 0; direction < (Rule == Moves::four ? 4 : 8); ++direction) {
      const int next = position + offsets[direction];
      const int mark = distances[next];
      if (mark != unseen && mark != unseen_source) continue;
      if (is_squeezed(position, direction, Rule)) continue;
      if (mark == unseen_source && --wanted == 0) limit = distance;
      distances[next] = distance;
      queue[tail++] = next;
    }
  }
  reached_ = tail;
  return tail > 0 ? distances[queue[tail - 1]] : -1;
}

int QueueBoard::flood(std::span<const Cell> origins, std::span<const Cell> sources, int wanted) {
  distances_ = blank_;
  for (const Cell cell : sources) distances_[grid_.position(cell)] = unseen_source;
  reached_ = 0;
  for (const Cell cell : origins) {
    if (distance(cell) == unseen_source) --wanted;
    distances_[grid_.position(cell)] = 0;
    queue_[reached_++] = grid_.position(cell);
  }
  if (moves_ == Moves::four) return spread<Moves::four>(wanted);
  if (moves_ == Moves::eight_without_squeezing) return spread<Moves::eight_without_squeezing>(wanted);
  return moves_ == Moves::eight ? spread<Moves::eight>(wanted)
                                : spread<Moves::eight_without_corner_cutting>(wanted);
}

void QueueBoard::trace(Cell from, std::vector<Cell>& path) const {
  path.push_back(from);
  for (int position = grid_.position(from); distances_[position] > 0; path.push_back(grid_.cell(position))) {
    int direction = 0;
    while (distances_[position + grid_.steps()[direction]] != distances_[position] - 1 ||
           is_squeezed(position, direction, moves_)) {
      ++direction;
    }
    position += grid_.steps()[direction];
  }
}

}  // namespace longmaze
