#include "search/local/stroke_moves.hpp"

namespace longmaze {
namespace {

Offset step_of(const Direction& direction) { return {direction.rows, direction.columns}; }
Offset any_step(Random& random) { return step_of(random.pick(compass)); }

Offset small_offset(Random& random) {
  if (random.percent(65)) return any_step(random);
  const int reach = random.percent(60) ? 2 : random.between(3, 6);
  if (random.percent(50)) return any_step(random) * reach;
  const int rows = random.between(-reach, reach);
  return {rows, random.between(-reach, reach)};
}

}  // namespace

const std::array<Move<StrokeMoves>, 12> StrokeMoves::table = {{
    {"add a ray", 10, &StrokeMoves::add_ray},
    {"add a branch", 5, &StrokeMoves::add_branch},
    {"add a copy", 1, &StrokeMoves::add_copy},
    {"move a joint", 21, &StrokeMoves::move_joint},
    {"move an end", 5, &StrokeMoves::move_end},
    {"slide an end", 13, &StrokeMoves::slide_end},
    {"shift a stroke", 10, &StrokeMoves::shift_stroke},
    {"shift a region", 22, &StrokeMoves::shift_region},
    {"split", 5, &StrokeMoves::split},
    {"merge", 4, &StrokeMoves::merge},
    {"turn a bend", 1, &StrokeMoves::turn_bend},
    {"remove", 3, &StrokeMoves::remove},
}};

bool StrokeMoves::make(int move, std::vector<Stroke>& strokes, Random& random) {
  strokes_ = &strokes;
  chosen_ = strokes.data() + random.below(static_cast<int>(strokes.size()));
  end_ = random.below(2);
  return (this->*table[move].draw)(random);
}

/// A diagonal lengthens a route twice as much as a straight barrier does.
Offset StrokeMoves::barrier_direction(Random& random) const {
  const int first = pen_.has_diagonals() && random.percent(80) ? 4 : 0;
  return step_of(compass[first + random.below(4)]);
}

Offset StrokeMoves::on_board(Offset point) const {
  return {std::clamp(point.rows, 0, problem_.size.height - 1),
          std::clamp(point.columns, 0, problem_.size.width - 1)};
}

bool StrokeMoves::is_solid(Offset point) const {
  const Cell cell = problem_.size.cell(point.rows, point.columns);
  return point != on_board(point) || layout_.walls[cell] || problem_.is_rock(cell);
}

int StrokeMoves::room_ahead(Offset from, Offset step) const {
  int room = 0;
  while (!is_solid(from + step * (room + 1))) ++room;
  return room;
}

/// From something solid, mostly to just short of the next.
bool StrokeMoves::add_ray(Random& random) {
  const Offset through = {random.below(problem_.size.height), random.below(problem_.size.width)};
  if (is_solid(through)) return false;
  const Offset step = barrier_direction(random);
  const int behind = room_ahead(through, step * -1);
  const int ahead = room_ahead(through, step);
  const int length =
      behind + (random.percent(50) ? ahead - random.between(1, 2)
                                   : random.below(random.percent(50) ? ahead + 1 : std::min(ahead, 3) + 1));
  const Offset first = through - step * behind;
  strokes_->push_back({{first, first + step * length}});
  return length >= 0;
}

bool StrokeMoves::add_branch(Random& random) {
  const Offset step = barrier_direction(random);
  const int ahead = room_ahead(end(), step);
  const int length = random.percent(60)   ? random.between(1, 3)
                     : random.percent(50) ? ahead - random.between(1, 2)
                                          : random.below(ahead + 1);
  strokes_->push_back({{end(), on_board(end() + step * length)}});
  return length > 0;
}

bool StrokeMoves::add_copy(Random& random) {
  const Offset side = step_of(compass[random.below(4)]);
  const Offset apart = side * random.between(2, 4);
  strokes_->push_back({{on_board(chosen_->ends[0] + apart), on_board(chosen_->ends[1] + apart)}});
  return true;
}

bool StrokeMoves::move_joint(Random& random) {
  move_ends(small_offset(random), [joint = end()](Offset point) { return point == joint; });
  return true;
}

bool StrokeMoves::move_end(Random& random) {
  end() = on_board(end() + small_offset(random));
  return true;
}

/// Makes a stroke longer or shorter, and leaves the rest of it where it is.
bool StrokeMoves::slide_end(Random& random) {
  const auto [first, last] = chosen_->ends;
  Offset outwards = pen_.heading(first, last) * -1;
  for (Offset here = first; end_ == 1 && here != last; here = here + outwards)
    outwards = pen_.heading(here, last);
  if (first == last) outwards = any_step(random);
  int steps = random.percent(60) ? 1 : random.between(2, 5);
  if (random.percent(50)) steps = -std::min(steps, king_steps(last - first));
  if (random.percent(50)) {
    move_ends(outwards * steps, [joint = end()](Offset point) { return point == joint; });
  } else {
    end() = on_board(end() + outwards * steps);
  }
  return true;
}

bool StrokeMoves::shift_stroke(Random& random) {
  move_ends(small_offset(random),
            [ends = chosen_->ends](Offset point) { return point == ends[0] || point == ends[1]; });
  return true;
}

/// Moves all ends in a square or on one side of a line, so that stripes move together. Ends on the edge stay
/// on it.
bool StrokeMoves::shift_region(Random& random) {
  const Size size = problem_.size;
  const Offset centre = end();
  const Offset step = any_step(random);
  const Offset facing = random.percent(25) ? any_step(random) : Offset();
  const int reach = random.between(1, random.percent(70) ? 5 : std::max(size.width, size.height) / 3 + 1);
  for (Stroke& stroke : *strokes_) {
    for (Offset& point : stroke.ends) {
      const Offset away = point - centre;
      if (facing == Offset() ? king_steps(away) > reach
                             : away.rows * facing.rows + away.columns * facing.columns < 0)
        continue;
      if (point.rows > 0 && point.rows < size.height - 1) point.rows += step.rows;
      if (point.columns > 0 && point.columns < size.width - 1) point.columns += step.columns;
    }
  }
  return true;
}

bool StrokeMoves::split(Random& random) {
  const auto [first, last] = chosen_->ends;
  if (king_steps(last - first) < 2) return false;
  Offset joint = first;
  for (int steps = random.between(1, king_steps(last - first) - 1); steps > 0; --steps)
    joint = joint + pen_.heading(joint, last);
  if (random.percent(70)) joint = on_board(joint + small_offset(random));
  *chosen_ = random.percent(30) ? Stroke{{joint, first}} : Stroke{{first, joint}};
  strokes_->push_back(random.percent(30) ? Stroke{{last, joint}} : Stroke{{joint, last}});
  return true;
}

bool StrokeMoves::merge(Random& random) {
  for (Stroke& other : *strokes_) {
    for (const int near : {0, 1}) {
      if (&other == chosen_ || king_steps(other.ends[near] - end()) > 1) continue;
      end() = other.ends[1 - near];
      if (random.percent(50)) turn_bend(random);
      chosen_ = &other;
      return remove(random);
    }
  }
  return false;
}

bool StrokeMoves::turn_bend(Random& /*random*/) {
  std::swap(chosen_->ends[0], chosen_->ends[1]);
  return true;
}

bool StrokeMoves::remove(Random& /*random*/) {
  *chosen_ = strokes_->back();
  strokes_->pop_back();
  return true;
}

}  // namespace longmaze
