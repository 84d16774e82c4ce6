#include "search/sweep/room_tour.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

#include "core/kernels/padded_grid.hpp"
#include "core/score/flow_field.hpp"
#include "core/support/random.hpp"

namespace longmaze {
namespace {

/// A room is where a block of 3x3 cells can slide about: a snake has the width there to go in and come back.
struct Rooms {
  explicit Rooms(const SnakeBoard& board) : of_cell(board.size.cells()), areas(1) {
    const Size size = board.size;
    CellFlags centres(size.cells());
    for (Cell cell = 0; cell < size.cells(); ++cell) {
      int open = board.needs[cell] != Need::wall;
      for_each_neighbour(size, cell, Moves::eight,
                         [&](Cell next) { open += board.needs[next] != Need::wall; });
      centres[cell] = open == 9;
    }
    FlowField field(size, centres);
    for (Cell first = 0; first < size.cells(); ++first) {
      if (!centres[first]) continue;
      field.flood({first});
      areas.push_back(0);
      for (const Cell centre : field.reached()) {
        centres[centre] = 0;
        claim(centre);
        for_each_neighbour(size, centre, Moves::eight, [&](Cell next) { claim(next); });
      }
    }
  }

  void claim(Cell cell) {
    if (of_cell[cell] != 0) return;
    of_cell[cell] = static_cast<int>(areas.size()) - 1;
    ++areas.back();
  }

  std::vector<int> of_cell;  // 0 in a passage
  std::vector<int> areas;
};

/// A move drops a stretch of the path, or its end, and leads it through a room that it missed.
class RoomTour final : public Job {
 public:
  RoomTour(const SnakeBoard& board, std::vector<Cell> first, std::int64_t evaluations, std::uint64_t seed)
      : board_(board),
        rooms_(board),
        grid_(board.size),
        evaluations_(evaluations),
        random_(seed),
        path_(std::move(first)),
        best_path_(path_),
        blank_(grid_.positions(), rock),
        parents_(grid_.positions()) {
    for (Cell cell = 0; cell < board.size.cells(); ++cell)
      blank_[grid_.position(cell)] = board.needs[cell] == Need::wall ? rock : 0;
    worth_ = best_worth_ = worth_of(path_);
  }

  bool step() override {
    if (work_ >= evaluations_) {
      snake_.resize(board_.size.cells());
      for (const Cell cell : best_path_) snake_[cell] = 1;
      return false;
    }
    work_ += 8 + board_.size.cells() / 128 + std::ssize(path_) / 2;
    if (random_.percent(50)) std::ranges::reverse(path_);
    std::vector<Cell> path = rerouted();
    if (path.empty()) return true;
    const int worth = worth_of(path);
    const auto tolerance =
        static_cast<int>(best_worth_ / 60 * std::max<std::int64_t>(evaluations_ - work_, 0) / evaluations_);
    if (worth < worth_ - random_.below(tolerance + 1)) return true;
    path_ = std::move(path);
    worth_ = worth;
    if (worth_ > best_worth_) std::tie(best_path_, best_worth_) = std::pair(path_, worth_);
    return true;
  }

 private:
  static constexpr int rock = 64;

  /// In fifths of a cell. A snake fills about three of them in a room.
  int worth_of(const std::vector<Cell>& path) {
    CellFlags visited(rooms_.areas.size());
    int worth = 0;
    for (const Cell cell : path) {
      const int room = rooms_.of_cell[cell];
      worth += room == 0 ? 5 : std::exchange(visited[room], 1) ? 0 : 3 * rooms_.areas[room];
    }
    return worth;
  }

  void lay(std::span<const Cell> cells, int change) {
    for (const Cell cell : cells) {
      contacts_[grid_.position(cell)] += change * rock;
      for (int side = 0; side < 4; ++side) contacts_[grid_.position(cell) + grid_.steps()[side]] += change;
    }
  }

  /// Floods from a position over those that touch nothing, and calls `meets` with each other one at its rim,
  /// until that returns true.
  template <class Meets>
  int flood(int origin, Meets meets) {
    for (const int position : queue_) parents_[position] = 0;
    queue_.assign(1, origin);
    parents_[origin] = origin;
    const int first = random_.below(4);
    for (std::size_t head = 0; head < queue_.size(); ++head) {
      const int here = queue_[head];
      work_ += head % 4 == 0;
      if (head > 0 && contacts_[here] > 0) {
        if (meets(here)) return here;
        continue;
      }
      for (int side = 0; side < 4; ++side) {
        const int next = here + grid_.steps()[(first + side) % 4];
        if (parents_[next] != 0 || contacts_[next] >= rock) continue;
        parents_[next] = here;
        queue_.push_back(next);
      }
    }
    return 0;
  }

  /// The cells of a shortest way from beside `end` to the target, which touch nothing else. Empty if there is
  /// none.
  std::vector<Cell> way_to(Cell target, Cell end) {
    const auto is_beside_end = [&](int position) {
      const int apart = std::abs(position - grid_.position(end));
      return contacts_[position] == 1 && (apart == 1 || apart == grid_.stride());
    };
    std::vector<Cell> way;
    for (int here = flood(grid_.position(target), is_beside_end); here != 0 && parents_[here] != here;
         here = parents_[here])
      way.push_back(grid_.cell(here));
    return way;
  }

  Cell pick_target() {
    CellFlags visited(rooms_.areas.size());
    for (const Cell cell : path_) visited[rooms_.of_cell[cell]] = 1;
    Cell target = no_cell;
    for (int tries = random_.percent(80) ? 200 : 10; tries > 0; --tries) {
      const Cell cell = random_.below(board_.size.cells());
      if (contacts_[grid_.position(cell)] > 0) continue;
      target = cell;
      if (!visited[rooms_.of_cell[cell]]) break;
    }
    return target;
  }

  /// The places on the path of two cells that the target's surroundings touch.
  std::array<int, 2> pick_contacts(Cell target) {
    std::vector<int> rim;
    const int wanted = 1 << random_.between(1, 9);
    flood(grid_.position(target), [&](int position) {
      rim.push_back(position);
      return std::ssize(rim) == wanted;
    });
    std::array<int, 2> places{};
    for (int& place : places) {
      const int position = rim.empty() ? 0 : random_.pick(rim);
      const auto is_touched = [&](Cell cell) {
        const int apart = std::abs(position - grid_.position(cell));
        return apart == 1 || apart == grid_.stride();
      };
      place = static_cast<int>(std::ranges::find_if(path_, is_touched) - path_.begin());
    }
    std::ranges::sort(places);
    return places;
  }

  std::vector<Cell> rerouted() {
    contacts_ = blank_;
    lay(path_, 1);
    const Cell target = pick_target();
    if (target == no_cell) return {};
    const auto margin = [&] { return 1 + random_.below(1 << random_.between(1, 7)); };
    const int last = static_cast<int>(path_.size()) - 1;
    const auto [early, late] = pick_contacts(target);
    const int from = std::max(std::min(early, last) - margin(), 0);
    const bool drops_end = board_.needs[path_.back()] != Need::end && random_.percent(25);
    const int to = drops_end ? last + 1 : std::min(late + margin(), last);
    if (to <= from + 1 && !drops_end) return {};
    const std::span<const Cell> old(path_);
    lay(old.subspan(from + 1, to - from - 1), -1);

    std::vector<Cell> path(old.begin(), old.begin() + from + 1);
    const std::vector<Cell> there = way_to(target, path_[from]);
    if (there.empty()) return {};
    path.insert(path.end(), there.begin(), there.end());
    path.push_back(target);
    if (drops_end) return path;
    lay(there, 1);
    const std::vector<Cell> back = way_to(target, path_[to]);
    if (back.empty()) return {};
    path.insert(path.end(), back.rbegin(), back.rend());
    path.insert(path.end(), old.begin() + to, old.end());
    return path;
  }

  const SnakeBoard& board_;
  Rooms rooms_;
  PaddedGrid grid_;
  std::int64_t evaluations_;
  Random random_;
  std::vector<Cell> path_;
  std::vector<Cell> best_path_;
  int worth_ = 0;
  int best_worth_ = 0;
  // By position. A contact is a path cell beside it; rock and the path itself count as many.
  std::vector<std::int16_t> blank_;
  std::vector<std::int16_t> contacts_;
  std::vector<int> parents_;
  std::vector<int> queue_;
};

}  // namespace

std::unique_ptr<Job> make_room_tour(const SnakeBoard& board, std::vector<Cell> first,
                                    std::int64_t evaluations, std::uint64_t seed) {
  return std::make_unique<RoomTour>(board, std::move(first), evaluations, seed);
}

bool has_caves(const SnakeBoard& board) {
  const std::vector<int> areas = Rooms(board).areas;
  const int all = std::reduce(areas.begin(), areas.end());
  return 20 * (all - std::ranges::max(areas)) > all;
}

}  // namespace longmaze
