#include "core/kernels/checker_kernel.hpp"

#include <algorithm>
#include <bit>

#include "core/kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/checker_kernel.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h:
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace longmaze::HWY_NAMESPACE {

// The layout needs eight lanes on every CPU, so these are the compiler's vectors and not Highway's.
using Rows [[gnu::vector_size(32), gnu::may_alias]] = std::uint32_t;
using Halves [[gnu::vector_size(32)]] = std::uint16_t;

/// As one instruction where there is one, which the compiler then leaves in its place.
HWY_INLINE void add_both(Rows& rows, const Rows& one, const Rows& other) {
#if HWY_TARGET == HWY_AVX3
  rows = Rows(_mm256_ternarylogic_epi32(__m256i(rows), __m256i(one), __m256i(other), 0xFE));
#else
  rows |= one | other;
#endif
}

HWY_INLINE bool is_empty(const Rows& rows) {
  const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(rows);
  return (words[0] | words[1] | words[2] | words[3]) == 0;
}

HWY_INLINE const Rows* rows_of(const CheckerBoard::Words& words, int colour) {
  return reinterpret_cast<const Rows*>(&words[64 * colour]);
}

/// Gives the first vector's rows those above them, and the last one's those below.
template <int V, bool Narrow>
HWY_INLINE void find_outer_rows(const Rows* reached, Rows& above, Rows& below) {
  const auto last = Halves(reached[V - 1]);
  const auto first = Halves(reached[0]);
  const Halves none = {};
  if (Narrow) {
    above = Rows(
        __builtin_shufflevector(none, last, 7, 16, 17, 18, 19, 20, 21, 22, 15, 24, 25, 26, 27, 28, 29, 30));
    below =
        Rows(__builtin_shufflevector(first, none, 1, 2, 3, 4, 5, 6, 7, 16, 9, 10, 11, 12, 13, 14, 15, 24));
    return;
  }
  // As one shuffle, this would become an instruction that takes twice as long on AMD's CPUs.
  const auto low_half = Halves(__builtin_shufflevector(Rows{}, reached[V - 1], 0, 1, 2, 3, 8, 9, 10, 11));
  above = Rows(
      __builtin_shufflevector(low_half, last, 6, 7, 16, 17, 18, 19, 20, 21, 14, 15, 24, 25, 26, 27, 28, 29));
  below = __builtin_shufflevector(reached[0], Rows{}, 1, 2, 3, 4, 5, 6, 7, 8);
}

/// What a flood has reached after each step of its last leap, in `N` vectors. It goes in leaps, and looks
/// back on their steps only where a leap has met something.
template <int N>
class Leap {
 public:
  static constexpr int steps = CheckerBoard::leap_steps;

  /// The last of the course's marks that holds none of those cells.
  HWY_INLINE static int last_mark_without(const CheckerBoard::Course& course, const Rows* cells) {
    int last = 0;
    for (int left = course.last_leap + 1; left > 1; left -= left / 2) {  // marks only grow
      const Rows* const mark = mark_of(course, last + left / 2);
      Rows met = {};
      LONGMAZE_UNROLL
      for (int k = 0; k < N; ++k) met |= mark[k] & cells[k];
      last += left / 2 * static_cast<int>(is_empty(met));
    }
    return last;
  }

  HWY_INLINE void begin_at(const CheckerBoard::Course& course, int leap) {
    LONGMAZE_UNROLL
    for (int k = 0; k < N; ++k) {
      after_[steps - 1][k] = Rows{};
      after_[steps][k] = mark_of(course, leap)[k];
    }
  }

  HWY_INLINE void mark(CheckerBoard::Course& course, int leap) const {
    LONGMAZE_UNROLL
    for (int k = 0; k < N; ++k) reinterpret_cast<Rows&>(course.marks[leap * N + k]) = after_[steps][k];
  }

 protected:
  HWY_INLINE static const Rows* mark_of(const CheckerBoard::Course& course, int leap) {
    return reinterpret_cast<const Rows*>(&course.marks[leap * N]);
  }

  HWY_INLINE static bool holds_more(const Rows* later, const Rows* earlier) {
    Rows fresh = {};
    LONGMAZE_UNROLL
    for (int k = 0; k < N; ++k) fresh |= later[k] & ~earlier[k];
    return !is_empty(fresh);
  }

  /// Of the steps `first`, `first + stride` and so on, the earliest that holds the spot, or -1.
  HWY_INLINE int first_step_with(int vector, CheckerBoard::Spot spot, int first, int stride) const {
    const auto is_reached = [&](int step)
                                HWY_ATTR { return (after_[step][vector][spot.word % 8U] & spot.mask) != 0; };
    if (HWY_LIKELY(!is_reached(steps - first))) return -1;
    int found = first;
    for (int step = first; step < steps; step += stride) found += is_reached(step) ? 0 : stride;
    return found;
  }

  Rows after_[steps + 1][N];
};

/// With 4 moves. It holds all reached cells of one colour, and not only the newest: each is next to one of
/// the other colour, so none needs to be marked as seen.
template <int V, bool Narrow, int Colour>
class RookFlood : public Leap<V> {
 public:
  HWY_INLINE RookFlood(const CheckerBoard::Words& open, Moves /*moves*/) : open_(open) {}

  /// The last of the course's marks that no difference between the boards can have altered.
  HWY_INLINE int last_valid(const CheckerBoard::Course& course, const CheckerBoard::Words& its_open) const {
    Rows near[V];
    Rows unused[V];
    const auto add_changes = [&](int colour) HWY_ATTR {
      LONGMAZE_UNROLL
      for (int k = 0; k < V; ++k) near[k] |= rows_of(open_, colour)[k] ^ rows_of(its_open, colour)[k];
    };
    std::fill_n(near, V, Rows{});
    add_changes(Colour);
    spread<1 - Colour>(near, unused);
    add_changes(1 - Colour);
    spread<Colour>(near, unused);
    add_changes(Colour);
    return this->last_mark_without(course, near);
  }

  HWY_INLINE void leap() {
    Rows reached[V];
    LONGMAZE_UNROLL
    for (int k = 0; k < V; ++k) {
      before_[k] = after_[steps - 1][k];
      after_[0][k] = reached[k] = after_[steps][k];
    }
    for (int step = 0; step < steps; step += 2) {
      spread<1 - Colour>(reached, after_[step + 1]);
      spread<Colour>(reached, after_[step + 2]);
    }
  }

  /// The step of the last leap that reached the cell, or -1.
  HWY_INLINE int step_to(CheckerBoard::Spot spot) const {
    return this->first_step_with(spot.word % 64U / 8, spot, CheckerBoard::colour_of(spot) != Colour, 2);
  }

  /// Whether that step of the last leap reached a new cell.
  HWY_INLINE bool has_grown(int step) const {
    return this->holds_more(after_[step], step == 1 ? before_ : after_[step - 2]);
  }

 private:
  using Leap<V>::after_, Leap<V>::steps;

  /// Each step waits for the last. So a row's slowest neighbour, which comes by a shift or a shuffle, joins
  /// last.
  template <int To>
  HWY_INLINE void spread(Rows* reached, Rows* copy) const {
    Rows above;
    Rows below;
    find_outer_rows<V, Narrow>(reached, above, below);
    Rows next[V];
    LONGMAZE_UNROLL
    for (int k = 0; k < V; ++k) {
      const Rows shifted = (To + k) % 2 == 0 ? reached[k] << 1 : reached[k] >> 1;
      next[k] = reached[k];
      add_both(next[k], k > 0 ? reached[k - 1] : shifted, k < V - 1 ? reached[k + 1] : shifted);
      next[k] = (next[k] | (k == 0 ? above : k == V - 1 ? below : shifted)) & rows_of(open_, To)[k];
    }
    LONGMAZE_UNROLL
    for (int k = 0; k < V; ++k) copy[k] = reached[k] = next[k];
  }

  const CheckerBoard::Words& open_;
  Rows before_[V];  // one step before the last leap
};

/// With 8 moves. It holds the vectors of one colour, and then those of the other.
template <int V, bool Narrow>
class KingFlood : public Leap<2 * V> {
 public:
  HWY_INLINE KingFlood(const CheckerBoard::Words& open, Moves moves) : open_(open) {
    const Rows none_needed = Rows{} - (sides_needed(moves) == 0 ? 1U : 0U);
    const Rows one_needed = Rows{} - (sides_needed(moves) == 1 ? 1U : 0U);
    for_each_vector(rows_of(open, 0), rows_of(open, 1), [&](int index, const Sources& from) HWY_ATTR {
      for (int corner = 0; corner < 4; ++corner) {
        const Rows upright = from.sides[corner / 2], across = from.sides[2 + corner % 2];
        lets_pass_[index][corner] = none_needed | (one_needed & (upright | across)) | (upright & across);
      }
    });
  }

  HWY_INLINE int last_valid(const CheckerBoard::Course& course, const CheckerBoard::Words& its_open) const {
    Rows changed[2 * V];
    Rows near[2 * V];
    LONGMAZE_UNROLL
    for (int index = 0; index < 2 * V; ++index)
      changed[index] = rows_of(open_, index / V)[index % V] ^ rows_of(its_open, index / V)[index % V];
    for_each_vector(changed, changed + V, [&](int index, const Sources& from) HWY_ATTR {
      near[index] = changed[index];
      for (int way = 0; way < 4; ++way) near[index] |= from.sides[way] | from.corners[way];
    });
    return this->last_mark_without(course, near);
  }

  HWY_INLINE void leap() {
    Rows reached[2 * V];
    LONGMAZE_UNROLL
    for (int index = 0; index < 2 * V; ++index) after_[0][index] = reached[index] = after_[steps][index];
    for (int step = 1; step <= steps; ++step) {
      Rows next[2 * V];
      for_each_vector(reached, reached + V, [&](int index, const Sources& from) HWY_ATTR {
        Rows rows = reached[index];
        add_both(rows, from.sides[2], from.sides[3]);
        add_both(rows, from.sides[0], from.sides[1]);
        LONGMAZE_UNROLL
        for (int corner = 0; corner < 4; ++corner) rows |= from.corners[corner] & lets_pass_[index][corner];
        next[index] = rows & rows_of(open_, index / V)[index % V];
      });
      LONGMAZE_UNROLL
      for (int index = 0; index < 2 * V; ++index) after_[step][index] = reached[index] = next[index];
    }
  }

  HWY_INLINE int step_to(CheckerBoard::Spot spot) const {
    return this->first_step_with(CheckerBoard::colour_of(spot) * V + spot.word % 64U / 8, spot, 0, 1);
  }
  HWY_INLINE bool has_grown(int step) const { return this->holds_more(after_[step], after_[step - 1]); }

 private:
  using Leap<2 * V>::after_, Leap<2 * V>::steps;

  /// The neighbours of a vector's cells, each moved onto its cell's bit.
  struct Sources {
    Rows sides[4];    // above, below, and then across: in the same bit, and in the next
    Rows corners[4];  // two above and two below, in the same order across
  };

  template <class Visit>
  HWY_INLINE static void for_each_vector(const Rows* black, const Rows* white, Visit visit) {
    const std::array colours = {black, white};
    Rows outer[2][2];
    for (const int colour : {0, 1})
      find_outer_rows<V, Narrow>(colours[colour], outer[colour][0], outer[colour][1]);
    LONGMAZE_UNROLL
    for (int index = 0; index < 2 * V; ++index) {
      const int own = index / V, other = 1 - own, k = index % V;
      const auto row = [&](int colour, int at) HWY_ATTR -> const Rows& {
        return at < 0 ? outer[colour][0] : at == V ? outer[colour][1] : colours[colour][at];
      };
      const bool is_even = (own + k) % 2 == 0;
      const Rows &across = row(other, k), &above = row(own, k - 1), &below = row(own, k + 1);
      visit(index,
            Sources{{row(other, k - 1), row(other, k + 1), across, is_even ? across << 1 : across >> 1},
                    {above, is_even ? above << 1 : above >> 1, below, is_even ? below << 1 : below >> 1}});
    }
  }

  const CheckerBoard::Words& open_;
  Rows lets_pass_[2 * V][4];  // by corner: the cells whose side cells allow a step from there
};

template <class Flood>
int flood_with(const CheckerBoard::Words& open, const CheckerBoard::Words& kept_open, Moves moves,
               CheckerBoard::Flood& task) {
  constexpr int leap_steps = CheckerBoard::leap_steps;
  Flood flood(open, moves);
  CheckerBoard::Course& trial = task.trial;
  int leap = trial.first_leap = trial.last_leap = flood.last_valid(task.kept, kept_open);
  std::uint32_t missing = 0;
  for (std::size_t goal = 0; goal < task.goals.size(); ++goal) {
    const bool is_known = task.kept.distances[goal] <= leap * leap_steps;
    trial.distances[goal] = is_known ? task.kept.distances[goal] : CheckerBoard::unreached;
    missing |= is_known ? 0 : task.goals[goal];
  }
  flood.begin_at(task.kept, leap);
  for (; missing != 0 || task.goals.empty(); ++leap) {
    flood.leap();
    flood.mark(trial, trial.last_leap = leap + 1);
    for (std::uint32_t rest = missing; rest != 0; rest &= rest - 1) {
      const int step = flood.step_to(task.targets[std::countr_zero(rest)]);
      for (std::size_t goal = 0; step >= 0 && goal < task.goals.size(); ++goal) {
        if ((task.goals[goal] & rest & -rest) == 0) continue;
        trial.distances[goal] = std::min(trial.distances[goal], leap * leap_steps + step);
        missing &= ~task.goals[goal];
      }
    }
    if (!flood.has_grown(leap_steps)) break;
  }
  int steps = 0;
  while (task.goals.empty() && flood.has_grown(steps + 1)) ++steps;
  return leap * leap_steps + steps;
}

template <int V, bool Narrow>
int flood_checkers(const CheckerBoard::Words& open, const CheckerBoard::Words& kept_open, Moves moves,
                   CheckerBoard::Flood& flood) {
  return (moves != Moves::four ? flood_with<KingFlood<V, Narrow>>
          : flood.colour == 0  ? flood_with<RookFlood<V, Narrow, 0>>
                               : flood_with<RookFlood<V, Narrow, 1>>)(open, kept_open, moves, flood);
}

CheckerBoard::Kernel choose_checker_kernel(int vectors, bool is_narrow) {
  if (is_narrow) return vectors == 2 ? flood_checkers<2, true> : flood_checkers<4, true>;
  return std::array{flood_checkers<2, false>, flood_checkers<4, false>, flood_checkers<6, false>,
                    flood_checkers<8, false>}[vectors / 2 - 1];
}

}  // namespace longmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace longmaze {

HWY_EXPORT(choose_checker_kernel);

CheckerBoard::Kernel checker_kernel(int vectors, bool is_narrow) {
  return HWY_DYNAMIC_DISPATCH(choose_checker_kernel)(vectors, is_narrow);
}

}  // namespace longmaze
#endif
