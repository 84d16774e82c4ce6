#include "search/local/side_sketch.hpp"

#include <algorithm>
#include <queue>
#include <utility>

namespace longmaze {
namespace {

constexpr int most_decoys = 8;
constexpr int tries_per_stop = 4;
constexpr int toll_of_a_hill = 12;
constexpr int toll_of_a_failure = 6;

class SideSketch {
 public:
  SideSketch(const Problem& problem, const NodeLists<Node>& ways, Random& random)
      : problem_(problem),
        ways_(ways),
        random_(random),
        sides_(problem.size.cells(), no_side),
        is_joined_(sides_.size()) {
    for (std::vector<int>& counts : nearness_) counts.resize(sides_.size());
  }

  std::vector<int> draw(int skip_percent) {
    for (const Lane& lane : problem_.lanes) {
      int side = claim(lane.starts, random_.below(2));
      for (const Stop& stop : lane.stops)
        side = claim(stop.cells, random_.percent(skip_percent) ? side : 1 - side);
    }
    // Stops that nobody visits lead the barrier round other sides of the rocks than the cheapest.
    for (int decoys = random_.between(-most_decoys / 2, most_decoys); decoys > 0; --decoys) {
      const Cell cell = random_.below(problem_.size.cells());
      const int side = random_.below(2);
      if (problem_.takes_wall(cell) && !is_barred(cell, side)) claim({cell}, side);
    }
    for (; !waiting_.empty(); waiting_.pop_back()) {
      std::swap(waiting_[random_.below(static_cast<int>(waiting_.size()))], waiting_.back());
      const Cells& stop = waiting_.back();
      const int side = sides_[stop.front()];
      if (roots_[side] == no_cell) roots_[side] = stop.front();
      if (roots_[side] != stop.front() && !is_joined_[stop.front()] && !join(stop, side))
        paint(stop, no_side);
      for (const Cell cell : stop) is_joined_[cell] = sides_[cell] != no_side;
    }
    return roots_[0] != no_cell && roots_[1] != no_cell ? sides_ : std::vector<int>();
  }

 private:
  bool is_barred(Cell cell, int side) const { return nearness_[1 - side][cell] > 0; }

  void paint(const Cells& cells, int side) {
    const auto count = [&](Cell cell, int change) {
      if (sides_[cell] == no_side) return;
      nearness_[sides_[cell]][cell] += change;
      for (const Cell next : ways_[cell]) nearness_[sides_[cell]][next] += change;
    };
    for (const Cell cell : cells) {
      count(cell, -1);
      sides_[cell] = side;
      count(cell, 1);
    }
  }

  /// Gives the side to the cells and the floor around them, unless they have one. Returns the side that they
  /// have.
  int claim(const Cells& cells, int side) {
    if (sides_[cells.front()] != no_side) return sides_[cells.front()];
    Cells& claimed = waiting_.emplace_back(cells);
    paint(cells, side);
    for (std::size_t index = 0; index < claimed.size(); ++index) {
      for (const Cell next : ways_[claimed[index]]) {
        if (problem_.terrain[next] == Terrain::floor && sides_[next] == no_side)
          paint({claimed.emplace_back(next)}, side);
      }
    }
    return side;
  }

  /// A way that shuts waiting stops in is taken back, and its cells cost more in the next try.
  bool join(const Cells& stop, int side) {
    std::vector<int> tolls = random_tolls();
    const int before = joinable_stops(1 - side);
    for (int tries = 0; tries < tries_per_stop; ++tries) {
      const std::optional<Cells> way = cheapest_way(stop, side, tolls);
      if (!way) return false;
      Cells fresh = *way;
      std::erase_if(fresh, [&](Cell cell) { return sides_[cell] == side; });
      paint(fresh, side);
      if (joinable_stops(1 - side) >= before) {
        for (const Cell cell : *way) is_joined_[cell] = 1;
        return true;
      }
      paint(fresh, no_side);
      for (const Cell cell : fresh) {
        for (const Cell next : ways_[cell]) tolls[next] += toll_of_a_failure;
      }
    }
    return false;
  }

  /// A random hill makes ways differ in the side on which they pass other stops.
  std::vector<int> random_tolls() {
    const Size size = problem_.size;
    const Cell top = random_.below(size.cells());
    const int radius = random_.below(std::min(size.width, size.height) / 3 + 1);
    std::vector<int> tolls(sides_.size());
    for (Cell cell = 0; cell < size.cells(); ++cell) {
      const int away =
          std::abs(size.row(cell) - size.row(top)) + std::abs(size.column(cell) - size.column(top));
      tolls[cell] = random_.between(2, 3) + (away < radius ? toll_of_a_hill : 0);
    }
    return tolls;
  }

  std::optional<Cells> cheapest_way(const Cells& stop, int side, const std::vector<int>& tolls) const {
    std::vector<Cell> parents(sides_.size(), no_cell);
    std::priority_queue<std::pair<int, Cell>, std::vector<std::pair<int, Cell>>, std::greater<>> queue;
    for (const Cell cell : stop) queue.emplace(0, parents[cell] = cell);
    while (!queue.empty()) {
      auto [cost, cell] = queue.top();
      queue.pop();
      if (is_joined_[cell]) {
        Cells way;
        for (; parents[cell] != cell; cell = parents[cell]) way.push_back(cell);
        return way;
      }
      for (const Cell next : ways_[cell]) {
        if (parents[next] != no_cell || is_barred(next, side)) continue;
        parents[next] = cell;
        queue.emplace(cost + tolls[next], next);
      }
    }
    return std::nullopt;
  }

  /// How many of the side's waiting stops have a way to its first.
  int joinable_stops(int side) const {
    const auto is_of_side = [&](const Cells& stop) { return sides_[stop.front()] == side; };
    const auto first = std::ranges::find_if(waiting_, is_of_side);
    if (first == waiting_.end()) return 0;
    CellFlags is_reached(sides_.size());
    Cells queue = {roots_[side] != no_cell ? roots_[side] : first->front()};
    is_reached[queue.front()] = 1;
    for (std::size_t head = 0; head < queue.size(); ++head) {
      for (const Cell next : ways_[queue[head]]) {
        if (!is_barred(next, side) && !std::exchange(is_reached[next], 1)) queue.push_back(next);
      }
    }
    return static_cast<int>(std::ranges::count_if(
        waiting_, [&](const Cells& stop) { return is_of_side(stop) && is_reached[stop.front()]; }));
  }

  const Problem& problem_;
  const NodeLists<Node>& ways_;
  Random& random_;
  std::vector<int> sides_;
  std::array<std::vector<int>, 2> nearness_;  // by side and cell: that side's cells on or beside it
  CellFlags is_joined_;
  std::array<Cell, 2> roots_ = {no_cell, no_cell};
  std::vector<Cells> waiting_;
};

}  // namespace

std::vector<int> sketch_sides(const Problem& problem, const NodeLists<Node>& ways, int skip_percent,
                              Random& random) {
  return SideSketch(problem, ways, random).draw(skip_percent);
}

}  // namespace longmaze
