#include "search/local/corridors.hpp"

#include <algorithm>
#include <utility>

namespace longmaze {

CorridorSurvey::CorridorSurvey(const Problem& problem)
    : problem_(problem),
      bridges_(problem),
      walled_in_(walls_around(problem, CellFlags(problem.size.cells()))),
      stride_(problem.size.width + 4),
      border_claims_(stride_ * (problem.size.height + 4), ~0U) {
  const Size size = problem.size;
  for (Cell cell = 0; cell < size.cells(); ++cell) {
    padded_.push_back((size.row(cell) + 2) * stride_ + size.column(cell) + 2);
    if (Size{size.width - 2, size.height - 2}.contains(size.row(cell) - 1, size.column(cell) - 1))
      border_claims_[padded_.back()] = 0;
  }
}

template <class Visit>
void CorridorSurvey::for_each_open_side(Cell cell, Visit visit) const {
  for (const Cell next : bridges_.neighbours(cell)) {
    if (next != no_cell && !layout_.walls[next]) visit(next);
  }
}

const std::vector<Corridor>& CorridorSurvey::survey(const Trail& trail) {
  layout_ = walled_in_;
  for (const Cell cell : trail.cells) layout_.walls[cell] = 0;
  bridges_.survey(layout_);
  candidates_.clear();
  is_candidate_.assign(layout_.walls.size(), 0);
  for (const Cell cell : trail.cells) {
    if (trail.walks[cell] == 0 || !problem_.takes_wall(cell) || !bridges_.is_bridge(cell)) continue;
    int sides = 0;
    for_each_open_side(cell, [&](Cell) { ++sides; });
    is_candidate_[cell] = sides == 2;
    if (sides == 2) candidates_.push_back(cell);
  }
  std::ranges::sort(candidates_, {},
                    [&](Cell cell) { return cell - trail.walks[cell] * problem_.size.cells(); });
  corridors_.clear();
  owners_.assign(layout_.walls.size(), nobody);
  for (const Cell cell : candidates_) {
    if (owners_[cell] == nobody) follow(cell, trail.walks[cell]);
  }
  share_out_room(trail);
  return corridors_;
}

void CorridorSurvey::follow(Cell first, int weight) {
  const int index = static_cast<int>(corridors_.size());
  Corridor corridor = {{first, first}, weight};
  owners_[first] = index;
  for (Cell& end : corridor.ends) {
    for (Cell next = first; next != no_cell;) {
      end = std::exchange(next, no_cell);
      for_each_open_side(
          end, [&](Cell side) { next = is_candidate_[side] && owners_[side] == nobody ? side : next; });
      if (next == no_cell) break;
      owners_[next] = index;
      ++corridor.length;
    }
  }
  corridors_.push_back(corridor);
}

bool CorridorSurvey::touches_others(Cell cell, int index) const {
  bool touches = false;
  for_each_open_side(cell, [&](Cell next) { touches |= owners_[next] != index; });
  return touches;
}

// A corridor needs a passage three cells wide to go into a room and come back. The middle of such a passage
// is clear of the border and of every other open cell by a 5x5 square less its corners.
void CorridorSurvey::share_out_room(const Trail& trail) {
  const auto bit_of = [](int index) { return index == nobody || index > 30 ? 1U << 31 : 1U << index; };
  claims_ = border_claims_;
  for (const Cell cell : trail.cells) {
    for (int rows = -2; rows <= 2; ++rows) {
      const int reach = std::abs(rows) == 2 ? 1 : 2;
      std::uint32_t* middle = &claims_[padded_[cell] + rows * stride_];
      for (int columns = -reach; columns <= reach; ++columns) middle[columns] |= bit_of(owners_[cell]);
    }
  }
  for (int index = 0; index < std::min<int>(31, std::ssize(corridors_)); ++index) {
    queue_.clear();
    for (const Cell cell : candidates_) {
      if (owners_[cell] == index) queue_.push_back(padded_[cell]);
    }
    const std::size_t length = queue_.size();
    for (std::size_t head = 0; head != queue_.size();) {
      const int place = queue_[head++];
      for (const int next : {place - 1, place + 1, place - stride_, place + stride_}) {
        if ((claims_[next] & ~bit_of(index)) != 0) continue;
        claims_[next] = bit_of(nobody);
        queue_.push_back(next);
      }
    }
    corridors_[index].room = static_cast<int>(queue_.size() - length);
  }
}

Maze CorridorSurvey::as_snake(std::size_t index) const {
  Maze snake = {empty_box(problem_.size), layout_};
  const int wanted = static_cast<int>(index);
  for (Cell cell = 0; cell < problem_.size.cells(); ++cell) {
    if (layout_.walls[cell] ? !touches_others(cell, wanted) : owners_[cell] == wanted) continue;
    snake.problem.terrain[cell] = Terrain::rock;
    snake.layout.walls[cell] = 0;
  }
  for (const Cell end : corridors_[index].ends) snake.problem.terrain[end] = Terrain::floor;
  snake.problem.starts = {corridors_[index].ends[0]};
  snake.problem.goals = {corridors_[index].ends[1]};
  return snake;
}

Layout CorridorSurvey::with_snake(const Problem& snake, const Layout& grown) const {
  Layout layout = layout_;
  for (Cell cell = 0; cell < problem_.size.cells(); ++cell) {
    if (snake.takes_wall(cell)) layout.walls[cell] = grown.walls[cell];
  }
  return layout;
}

}  // namespace longmaze
