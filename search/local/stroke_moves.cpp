#include "search/local/stroke_moves.hpp"

namespace longmaze {
namespace {

Offset step_of(const Direction& direction) { return {direction.rows, direction.columns}; }
Offset any_step(Random& random) { return step_of(random.pick(compass)); }

Offset small_offset(Random& random) {
  if (random.percent(50)) return any_step(random);
  const int reach = random.percent(60) ? 2 : random.between(3, 6);
  if (random.percent(50)) return any_step(random) * reach;
  const int rows = random.between(-reach, reach);
  return {rows, random.between(-reach, reach)};
}

}  // namespace

const std::array<Move<StrokeMoves>, 16> StrokeMoves::table = {{
    {"add a ray", 5, &StrokeMoves::add_ray},
    {"add a branch", 2, &StrokeMoves::add_branch},
    {"add a stripe", 3, &StrokeMoves::add_stripe},
    {"add a fold", 12, &StrokeMoves::add_fold},
    {"add a lone fold", 7, &StrokeMoves::add_lone_fold},
    {"move a joint", 12, &StrokeMoves::move_joint},
    {"move an end", 5, &StrokeMoves::move_end},
    {"slide an end", 13, &StrokeMoves::slide_end},
    {"slide a tip", 6, &StrokeMoves::slide_tip},
    {"shift a stroke", 7, &StrokeMoves::shift_stroke},
    {"shift a bundle", 9, &StrokeMoves::shift_bundle},
    {"shift a region", 8, &StrokeMoves::shift_region},
    {"split", 4, &StrokeMoves::split},
    {"merge", 3, &StrokeMoves::merge},
    {"turn a bend", 1, &StrokeMoves::turn_bend},
    {"remove", 3, &StrokeMoves::remove},
}};

bool StrokeMoves::make(int move, std::vector<Stroke>& strokes, Random& random) {
  strokes_ = &strokes;
  choose_end(random);
  return (this->*table[move].draw)(random);
}

void StrokeMoves::choose_end(Random& random) {
  chosen_ = strokes_->data() + random.below(static_cast<int>(strokes_->size()));
  end_ = random.below(2);
}

Offset StrokeMoves::any_point(Random& random) const {
  return {random.below(problem_.size.height), random.below(problem_.size.width)};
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

/// The end of a barrier, round which routes turn.
bool StrokeMoves::is_tip(Offset point) const {
  const auto is_solid_beside = [&](const Direction& side) { return is_solid(point + step_of(side)); };
  return is_solid(point) && std::ranges::count_if(compass, is_solid_beside) == 1;
}

/// From something solid, mostly to just short of the next.
bool StrokeMoves::add_ray(Random& random) {
  const Offset through = any_point(random);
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

/// Parallel barriers to one side of a point, each of which begins where the last leaves its gap.
bool StrokeMoves::add_stripes(int count, Offset beside, Offset step, Random& random) {
  if (step == Offset()) return false;
  const bool is_diagonal = step.rows != 0 && step.columns != 0;
  const Offset side = is_diagonal ? step_of(compass[random.below(4)])
                                  : Offset{step.columns, step.rows} * (random.percent(50) ? 1 : -1);
  if (random.percent(50)) step = step * -1;
  const int percent = random.percent(60) ? 100 : random.between(50, 100);
  for (; count > 0; --count, step = step * -1) {
    const int apart = (is_diagonal ? 3 : 2) + (random.percent(25) ? random.below(3) : 0);
    if (room_ahead(beside, side) < apart) return false;
    beside = beside + side * apart;
    const int behind = room_ahead(beside, step * -1);
    const int length = (behind + room_ahead(beside, step)) * percent / 100 - random.between(1, 3);
    if (length < 1) return false;
    const Offset first = beside - step * behind;
    strokes_->push_back({{first, first + step * length}});
  }
  return true;
}

bool StrokeMoves::add_stripes_along(int count, Random& random) {
  const auto [first, last] = chosen_->ends;
  const Offset step = pen_.heading(first, last);
  return add_stripes(count, on_board(first + step * random.below(king_steps(last - first) + 1)), step,
                     random);
}

bool StrokeMoves::add_stripe(Random& random) { return add_stripes_along(1, random); }

/// A route that one more stripe would leave as it is must double back between two.
bool StrokeMoves::add_fold(Random& random) { return add_stripes_along(2, random); }

bool StrokeMoves::add_lone_fold(Random& random) {
  const Offset point = any_point(random);
  return add_stripes(2, point, barrier_direction(random), random);
}

bool StrokeMoves::move_joint(Random& random) {
  move_ends(small_offset(random), [joint = end()](Offset point) { return as_word(point) == as_word(joint); });
  return true;
}

bool StrokeMoves::move_end(Random& random) {
  end() = on_board(end() + small_offset(random));
  return true;
}

/// Makes a stroke longer or shorter, and leaves the rest of it where it is.
bool StrokeMoves::slide_end(Random& random) {
  const auto [first, last] = chosen_->ends;
  const Offset outwards = first == last ? any_step(random) : pen_.outwards(*chosen_, end_);
  int steps = random.percent(60) ? 1 : random.between(2, 5);
  if (random.percent(50)) steps = -std::min(steps, king_steps(last - first));
  if (random.percent(50)) {
    move_ends(outwards * steps, [joint = end()](Offset point) { return as_word(point) == as_word(joint); });
  } else {
    end() = on_board(end() + outwards * steps);
  }
  return true;
}

/// By any length, and often right up to the next obstacle.
bool StrokeMoves::slide_tip(Random& random) {
  for (int tries = 0; !is_tip(end()); choose_end(random)) {
    if (++tries == 6) return false;
  }
  const int length = king_steps(chosen_->ends[1] - chosen_->ends[0]);
  if (length == 0) return false;
  const Offset outwards = pen_.outwards(*chosen_, end_);
  const int room = std::max(room_ahead(end(), outwards) - random.between(1, 2), 0);
  end() = on_board(end() + outwards * (random.percent(50) ? room : random.between(-length, room)));
  return true;
}

bool StrokeMoves::shift_stroke(Random& random) {
  move_ends(small_offset(random), [ends = chosen_->ends](Offset point) {
    return as_word(point) == as_word(ends[0]) || as_word(point) == as_word(ends[1]);
  });
  return true;
}

/// A stroke, with all ends near its own.
bool StrokeMoves::shift_bundle(Random& random) {
  const int reach = random.between(0, 3);
  shift_ends(any_step(random), [reach, ends = chosen_->ends](Offset point) {
    return std::min(king_steps(point - ends[0]), king_steps(point - ends[1])) <= reach;
  });
  return true;
}

/// All ends in a square or on one side of a line, so that stripes move together.
bool StrokeMoves::shift_region(Random& random) {
  const Size size = problem_.size;
  const Offset facing = random.percent(25) ? any_step(random) : Offset();
  const int reach = random.between(1, random.percent(70) ? 5 : std::max(size.width, size.height) / 3 + 1);
  shift_ends(any_step(random), [facing, reach, centre = end()](Offset point) {
    const Offset away = point - centre;
    return facing == Offset() ? king_steps(away) <= reach
                              : away.rows * facing.rows + away.columns * facing.columns >= 0;
  });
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
