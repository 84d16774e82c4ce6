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

/// A flood that holds all reached cells of one colour, and not only the newest: each is next to one of the
/// other colour, so none needs to be marked as seen. It goes in leaps, and looks back on their steps only
/// where a leap has met something.
template <int V, bool Narrow, int Colour>
class CheckerFlood {
 public:
  static constexpr int leap_steps = CheckerBoard::leap_steps;

  HWY_INLINE explicit CheckerFlood(const CheckerBoard::Words& open) : open_(open) {}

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
    // Marks only grow.
    int valid = 0;
    for (int left = course.last_leap + 1; left > 1; left -= left / 2) {
      const Rows* const mark = mark_of(course, valid + left / 2);
      Rows met = {};
      LONGMAZE_UNROLL
      for (int k = 0; k < V; ++k) met |= mark[k] & near[k];
      valid += left / 2 * static_cast<int>(is_empty(met));
    }
    return valid;
  }

  HWY_INLINE void begin_at(const CheckerBoard::Course& course, int leap) {
    LONGMAZE_UNROLL
    for (int k = 0; k < V; ++k) {
      after_[leap_steps - 1][k] = Rows{};
      after_[leap_steps][k] = mark_of(course, leap)[k];
    }
  }

  HWY_INLINE void mark(CheckerBoard::Course& course, int leap) const {
    LONGMAZE_UNROLL
    for (int k = 0; k < V; ++k) reinterpret_cast<Rows&>(course.marks[leap * V + k]) = after_[leap_steps][k];
  }

  HWY_INLINE void leap() {
    Rows reached[V];
    LONGMAZE_UNROLL
    for (int k = 0; k < V; ++k) {
      before_[k] = after_[leap_steps - 1][k];
      after_[0][k] = reached[k] = after_[leap_steps][k];
    }
    for (int step = 0; step < leap_steps; step += 2) {
      spread<1 - Colour>(reached, after_[step + 1]);
      spread<Colour>(reached, after_[step + 2]);
    }
  }

  /// The step of the last leap that reached the cell, or -1.
  HWY_INLINE int step_to(CheckerBoard::Spot spot) const {
    const int first = CheckerBoard::colour_of(spot) != Colour;
    const auto is_reached = [&, word = spot.word % 64U](int step)
                                HWY_ATTR { return (after_[step][word / 8][word % 8] & spot.mask) != 0; };
    if (HWY_LIKELY(!is_reached(leap_steps - first))) return -1;
    int found = first;
    for (int step = first; step < leap_steps; step += 2) found += is_reached(step) ? 0 : 2;
    return found;
  }

  /// Whether that step of the last leap reached a new cell.
  HWY_INLINE bool has_grown(int step) const {
    const Rows* const earlier = step == 1 ? before_ : after_[step - 2];
    Rows fresh = {};
    LONGMAZE_UNROLL
    for (int k = 0; k < V; ++k) fresh |= after_[step][k] & ~earlier[k];
    return !is_empty(fresh);
  }

 private:
  HWY_INLINE static bool is_empty(const Rows& rows) {
    const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(rows);
    return (words[0] | words[1] | words[2] | words[3]) == 0;
  }
  HWY_INLINE static const Rows* mark_of(const CheckerBoard::Course& course, int leap) {
    return reinterpret_cast<const Rows*>(&course.marks[leap * V]);
  }
  HWY_INLINE static const Rows* rows_of(const CheckerBoard::Words& words, int colour) {
    return reinterpret_cast<const Rows*>(&words[64 * colour]);
  }

  /// Gives the first vector's rows those above them, and the last one's those below.
  HWY_INLINE static void find_outer_rows(const Rows* reached, Rows& above, Rows& below) {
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
    above = Rows(__builtin_shufflevector(low_half, last, 6, 7, 16, 17, 18, 19, 20, 21, 14, 15, 24, 25, 26, 27,
                                         28, 29));
    below = __builtin_shufflevector(reached[0], Rows{}, 1, 2, 3, 4, 5, 6, 7, 8);
  }

  /// Each step waits for the last. So a row's slowest neighbour, which comes by a shift or a shuffle, joins
  /// last.
  template <int To>
  HWY_INLINE void spread(Rows* reached, Rows* copy) const {
    Rows above;
    Rows below;
    find_outer_rows(reached, above, below);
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
  Rows after_[leap_steps + 1][V];  // by step of the last leap
  Rows before_[V];                 // one step before that leap
};

template <int V, bool Narrow, int Colour>
int flood_from_colour(const CheckerBoard::Words& open, const CheckerBoard::Words& kept_open,
                      CheckerBoard::Flood& task) {
  constexpr int leap_steps = CheckerBoard::leap_steps;
  CheckerFlood<V, Narrow, Colour> flood(open);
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
int flood_checkers(const CheckerBoard::Words& open, const CheckerBoard::Words& kept_open,
                   CheckerBoard::Flood& flood) {
  return (flood.colour == 0 ? flood_from_colour<V, Narrow, 0>
                            : flood_from_colour<V, Narrow, 1>)(open, kept_open, flood);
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

CheckerBoard::CheckerBoard(Size size) : vectors_((size.height + 15) / 16 * 2) {
  const bool is_narrow = size.width <= 30 && vectors_ <= 4;
  kernel_ = HWY_DYNAMIC_DISPATCH(choose_checker_kernel)(vectors_, is_narrow);
  for (Cell cell = 0; cell < size.cells(); ++cell) {
    const int row = size.row(cell);
    const int column = size.column(cell);
    const int bit = row / vectors_ * (is_narrow ? 16 : 32) + column / 2;
    spots_.push_back({(row + column) % 2 * 64 + row % vectors_ * 8 + bit / 32, 1U << bit % 32});
  }
}

CheckerBoard::Flood CheckerBoard::flood_to(std::span<const Cells> goals) const {
  Flood flood;
  for (const Cells& goal : goals) {
    flood.goals.push_back(0);
    for (const Cell cell : goal) {
      flood.goals.back() |= 1U << flood.targets.size();
      flood.targets.push_back(spots_[cell]);
    }
  }
  flood.kept.marks.resize((spots_.size() / leap_steps + 3) * vectors_);
  flood.kept.distances.resize(goals.size());
  flood.trial = flood.kept;
  return flood;
}

void CheckerBoard::set_origins(Flood& flood, std::span<const Cell> cells, int colour) const {
  forget(flood);
  flood.colour = colour;
  std::fill_n(flood.kept.marks.begin(), vectors_, Vector());
  for (const Cell cell : cells) {
    const auto [word, mask] = spots_[cell];
    if (colour_of(cell) == colour) flood.kept.marks[word % 64 / 8][word % 8] |= mask;
  }
}

void CheckerBoard::keep(std::span<Flood> floods) {
  kept_open_ = open_;
  for (auto& [colour, targets, goals, kept, trial] : floods) {
    const int first = (trial.first_leap + 1) * vectors_;
    std::copy_n(&trial.marks[first], (trial.last_leap - trial.first_leap) * vectors_, &kept.marks[first]);
    kept.last_leap = trial.last_leap;
    std::ranges::copy(trial.distances, kept.distances.begin());
  }
}

void CheckerBoard::forget(Flood& flood) {
  flood.kept.last_leap = 0;
  std::ranges::fill(flood.kept.distances, unreached);
}

void CheckerBoard::assign(const CellFlags& open) {
  open_ = {};
  for (Cell cell = 0; cell < std::ssize(open); ++cell) {
    if (open[cell]) flip(cell);
  }
}

}  // namespace longmaze
#endif
