// Fields of distances that follow a board through changes, without flooding all of it again.
//
// A change cannot alter a distance below its horizon: one step more than the nearest cell beside it. So a
// flood can resume from the band of cells just below the horizon. With a field from each end of a leg it can
// also stop on passing the other field's horizon, and so covers only the stretch between the first and the
// last change.
#pragma once

#include <algorithm>
#include <span>

#include "core/kernels/band_kernel.hpp"
#include "core/kernels/field_steps.hpp"

namespace longmaze {

/// By position.
using Field = std::vector<Distance>;

/// `Steps` is one of field_steps.hpp. They must cost the same in both directions.
template <class Steps>
class FieldBoard : public Steps {
 public:
  static constexpr Distance far = 1 << 29;
  static constexpr Distance solid = -1;
  using Steps::cost, Steps::next_to, Steps::ways, Steps::needs_sides, Steps::is_weighted;

  explicit FieldBoard(Steps steps)
      : Steps(std::move(steps)),
        longest_step_(cost(ways - 1)),
        blank_((this->positions() / band_block + 1) * band_block, solid),
        band_(blank_.size()) {
    for (std::vector<Entry>& queue : queues_) queue.resize(blank_.size());
  }

  /// The board as it is now: `far` where it is open. A field shows the board as it was when last repaired.
  const Field& blank() const { return blank_; }
  void set_open(Position position, bool open) { blank_[position] = open ? far : solid; }

  /// The least distance on the first so many neighbours of a position.
  template <int Count = ways>
  Distance nearest_beside(const Field& field, Position position) const {
    std::uint32_t nearest = far;
    for (int direction = 0; direction < Count; ++direction)
      nearest = std::min<std::uint32_t>(nearest, field[next_to(position, direction)]);
    return static_cast<Distance>(nearest);
  }

  /// The first step that leads closer, or `ways` if none does.
  int way_down(const Field& field, Position position) const {
#pragma GCC unroll 8
    for (int direction = 0; direction < ways; ++direction) {
      const Distance there = field[next_to(position, direction)];
      if (there == field[position] - cost(direction) && there != solid &&
          may_pass(field.data(), position, direction))
        return direction;
    }
    return ways;
  }

  /// Whether the side cells that a diagonal needs are open in that field.
  [[gnu::always_inline]] bool may_pass(const Distance* field, Position position, int direction) const {
    if (!needs_sides || direction < 4) return true;
    const auto is_open = [&](int side) { return field[next_to(position, side)] != solid; };
    return Steps::needs_both_sides ? is_open(direction - 4) && is_open((direction + 1) % 4)
                                   : is_open(direction - 4) || is_open((direction + 1) % 4);
  }

  void flood(Field& field, const Cells& origins) {
    field = blank_;
    for (const Cell cell : origins) field[this->position(cell)] = 0;
    resume(field, 1);
  }

  /// Brings a field up to date with the positions that have been flipped.
  void repair(Field& field, std::span<const int> flipped, Distance horizon) {
    for (const int position : flipped) field[position] = blank_[position];
    if (horizon >= far || (raise(field, flipped) && lower(field, flipped))) return;
    Distance* const distances = field.data();
#pragma omp simd
    for (std::size_t position = 0; position < blank_.size(); ++position)
      distances[position] = distances[position] >= horizon ? far : distances[position];
    resume(field, horizon);
  }

  /// What is known of a leg on the changed board.
  struct Stretch {
    Distance source_horizon;
    Distance goal_horizon;
    Distance opening_horizon;  // the goal's, for the opened cells alone
    Distance at_most;
  };

  /// The leg's length on the board as it is now, or `far`.
  Distance length(const Field& from_source, const Field& to_goal, Stretch stretch) {
    return cross<false>(from_source, to_goal, stretch, [](Distance) {});
  }

  /// The same. With `Ties` it finds all shortest ways: `look` is then called with their length, while `blank`
  /// holds the flood and `meetings` the positions at which it came into the goal's field.
  template <bool Ties, class Look>
  Distance cross(const Field& from_source, const Field& to_goal, Stretch stretch, Look look) {
    Distance best = stretch.at_most;
    const Distance* const rests = to_goal.data();
    const Distance least_rest = stretch.goal_horizon - longest_step_;
    if (Ties) meetings_.clear();
    const auto goes_on = [&](Position position, Distance distance) {
      const auto rest = static_cast<Distance>(std::min<std::uint32_t>(rests[position], far));
      if (rest < stretch.goal_horizon) best = std::min(best, distance + rest);
      if (Ties && rest < stretch.goal_horizon && distance + rest == best) meetings_.push_back(position);
      return rest >= stretch.goal_horizon && distance + std::min(rest, stretch.opening_horizon) < best + Ties;
    };
    const auto is_over = [&](Distance distance) { return distance + least_rest >= best + Ties; };
    const std::span<const int> band = band_below(from_source, stretch.source_horizon);
    for (const int position : band) blank_[position] = from_source[position];
    std::array<Entry*, 2> tails = {queues_[0].data(), queues_[1].data()};
    for (const int position : band) {
      if (!goes_on(position, from_source[position])) continue;
      expand(blank_.data(), position, from_source[position], tails, [&](Position next) {
        return static_cast<std::uint32_t>(from_source[next]) >=
               static_cast<std::uint32_t>(stretch.source_horizon);
      });
    }
    spread(blank_.data(), tails, goes_on, is_over);
    look(best);
    for (const int position : band) blank_[position] = far;
    for (int queue = 0; queue < 1 + is_weighted; ++queue) {
      for (const Entry* entry = queues_[queue].data(); entry != tails[queue]; ++entry)
        blank_[entry->position] = far;
    }
    return best;
  }
  const std::vector<Position>& meetings() const { return meetings_; }

 private:
  /// One plain queue for each cost of a step serves as Dijkstra's heap.
  struct Entry {
    int position;
    Distance distance;
  };

  /// A repair that would visit more cells than this is slower than a flood.
  int most_repairs() const { return 40 + this->positions() / 64; }

  std::span<const int> band_below(const Field& field, Distance horizon) {
    const std::span band(band_.data(),
                         collect_(field, std::max(horizon - longest_step_, 0), horizon, band_.data()));
    if (is_weighted) std::ranges::sort(band, {}, [&](Position position) { return field[position]; });
    return band;
  }

  template <class Admits>
  [[gnu::always_inline]] void expand(Distance* field, Position position, Distance distance,
                                     std::array<Entry*, 2>& tails, Admits admits) const {
#pragma GCC unroll 8
    for (int direction = 0; direction < ways; ++direction) {
      const Position next = next_to(position, direction);
      const Distance offered = distance + cost(direction);
      if (offered >= field[next] || !may_pass(field, position, direction) || !admits(next)) continue;
      field[next] = offered;
      *tails[is_weighted ? direction / 4 : 0]++ = {static_cast<int>(next), offered};
    }
  }

  template <class GoesOn, class IsOver>
  [[gnu::always_inline]] void spread(Distance* field, std::array<Entry*, 2>& tails, GoesOn goes_on,
                                     IsOver is_over) {
    const Entry* straight = queues_[0].data();
    const Entry* diagonal = queues_[1].data();
    while (straight != tails[0] || (is_weighted && diagonal != tails[1])) {
      const bool is_diagonal = is_weighted && diagonal != tails[1] &&
                               (straight == tails[0] || diagonal->distance < straight->distance);
      const auto [position, distance] = is_diagonal ? *diagonal++ : *straight++;
      if (is_over(distance)) return;
      if ((!is_weighted || distance == field[position]) && goes_on(position, distance))
        expand(field, position, distance, tails, [](Position) { return true; });
    }
  }

  /// Floods a field in which all from the horizon on is `far`.
  void resume(Field& field, Distance horizon) {
    std::array<Entry*, 2> tails = {queues_[0].data(), queues_[1].data()};
    for (const int position : band_below(field, horizon))
      expand(field.data(), position, field[position], tails, [](Position) { return true; });
    spread(field.data(), tails, [](Position, Distance) { return true; }, [](Distance) { return false; });
  }

  /// Makes `far` each cell whose ways down have all been cut, and lists them in `unsettled_`. False if it
  /// gives up.
  bool raise(Field& field, std::span<const int> flipped) {
    unsettled_.clear();
    const auto check = [&](Position position) {
      if (field[position] <= 0 || field[position] == far || way_down(field, position) < ways) return;
      field[position] = far;
      unsettled_.push_back(position);
    };
    const auto check_around = [&](Position position) {
#pragma GCC unroll 8
      for (int direction = 0; direction < ways; ++direction) check(next_to(position, direction));
    };
    for (const int position : flipped) {
      if (field[position] == solid) check_around(position);
    }
    for (int index = 0; index < std::ssize(unsettled_); ++index) {
      if (index > most_repairs()) return false;
      check_around(unsettled_[index]);
    }
    return true;
  }

  /// Lets distances flow into the raised and the opened cells, and on from there. False if it gives up.
  bool lower(Field& field, std::span<const int> flipped) {
    for (const int position : flipped) {
      if (field[position] == solid) continue;
      unsettled_.push_back(position);
      for (int side = 0; needs_sides && side < 4; ++side) unsettled_.push_back(next_to(position, side));
    }
    for (int index = 0; index < std::ssize(unsettled_); ++index) {
      if (index > 2 * most_repairs()) return false;
      const Position position = unsettled_[index];
      if (field[position] == solid) continue;
      const auto for_each_step = [&](auto visit) {
#pragma GCC unroll 8
        for (int direction = 0; direction < ways; ++direction) {
          const Position next = next_to(position, direction);
          if (field[next] != solid && may_pass(field.data(), position, direction))
            visit(next, cost(direction));
        }
      };
      for_each_step([&](Position next, Distance step) {
        field[position] = std::min(field[position], field[next] + step);
      });
      for_each_step([&](Position next, Distance step) {
        if (field[position] + step >= field[next]) return;
        field[next] = field[position] + step;
        unsettled_.push_back(next);
      });
    }
    return true;
  }

  Distance longest_step_;
  BandKernel collect_ = band_kernel();
  Field blank_;
  std::vector<int> band_;
  std::array<std::vector<Entry>, 2> queues_;
  std::vector<Position> unsettled_;
  std::vector<Position> meetings_;
};

}  // namespace longmaze
