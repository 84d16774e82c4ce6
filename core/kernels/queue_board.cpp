#include "core/kernels/queue_board.hpp"

namespace longmaze {

QueueBoard::QueueBoard(Size size, Moves moves)
    : moves_(moves),
      stride_(size.width + 2),
      places_(size.cells()),
      cells_(stride_ * (size.height + 2)),
      blank_(cells_.size(), solid),
      distances_(blank_),
      queue_(size.cells()) {
  for (int direction = 0; direction < 8; ++direction) {
    offsets_[direction] = compass[direction].rows * stride_ + compass[direction].columns;
  }
  for (Cell cell = 0; cell < size.cells(); ++cell) {
    places_[cell] = (size.row(cell) + 1) * stride_ + size.column(cell) + 1;
    cells_[places_[cell]] = cell;
  }
}

void QueueBoard::assign(const CellFlags& open) {
  for (Cell cell = 0; cell < std::ssize(open); ++cell) blank_[places_[cell]] = open[cell] ? unseen : solid;
}

bool QueueBoard::cuts_corner(int place, int direction) const {
  return blank_[place + compass[direction].columns] == solid ||
         blank_[place + compass[direction].rows * stride_] == solid;
}

template <Moves Rule>
int QueueBoard::spread(int wanted) {
  int* const distances = distances_.data();
  int* const queue = queue_.data();
  const std::array<int, 8> offsets = offsets_;
  int tail = reached_;
  // After the last wanted source is met, its layer is still finished, so that all equally near ones are seen.
  for (int head = 0, limit = wanted > 0 ? INT32_MAX : 0; head < tail; ++head) {
    const int place = queue[head];
    const int distance = distances[place] + 1;
    if (distance > limit) break;
#pragma GCC unroll 8
    for (int direction = 0; direction < (Rule == Moves::four ? 4 : 8); ++direction) {
      const int next = place + offsets[direction];
      const int mark = distances[next];
      if (mark != unseen && mark != unseen_source) continue;
      if (Rule == Moves::eight_without_corner_cutting && direction >= 4 && cuts_corner(place, direction))
        continue;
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
  for (const Cell cell : sources) distances_[places_[cell]] = unseen_source;
  reached_ = 0;
  for (const Cell cell : origins) {
    if (distance(cell) == unseen_source) --wanted;
    distances_[places_[cell]] = 0;
    queue_[reached_++] = places_[cell];
  }
  if (moves_ == Moves::four) return spread<Moves::four>(wanted);
  return moves_ == Moves::eight ? spread<Moves::eight>(wanted)
                                : spread<Moves::eight_without_corner_cutting>(wanted);
}

void QueueBoard::trace(Cell from, std::vector<Cell>& path) const {
  const bool needs_sides = moves_ == Moves::eight_without_corner_cutting;
  path.push_back(from);
  for (int place = places_[from]; distances_[place] > 0; path.push_back(cells_[place])) {
    int direction = 0;
    while (distances_[place + offsets_[direction]] != distances_[place] - 1 ||
           (needs_sides && cuts_corner(place, direction))) {
      ++direction;
    }
    place += offsets_[direction];
  }
}

}  // namespace longmaze
