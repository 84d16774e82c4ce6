#include "core/kernels/stack_kernel.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

#include "core/kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/stack_kernel.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h:
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace longmaze::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// One bit for each byte that is not 0.
void pack_bytes(const std::uint8_t* bytes, std::size_t count, std::uint8_t* bits) {
  const hn::ScalableTag<std::uint8_t> tag;
  constexpr std::size_t at_once = hn::MaxLanes(tag);
  std::size_t done = 0;
  for (; at_once >= 8 && done + at_once <= count; done += at_once)
    hn::StoreMaskBits(tag, hn::LoadU(tag, bytes + done) != hn::Zero(tag), bits + done / 8);
  for (; done < count; ++done)
    bits[done / 8] = (done % 8 == 0 ? 0 : bits[done / 8]) | static_cast<int>(bytes[done] != 0) << done % 8;
}

template <class Word, Moves Rule>
class StackFlood {
 public:
  explicit StackFlood(const StackBoard& board) : board_(board), height_(board.size.height) {}

  void score(const std::uint8_t* walls, std::size_t count, double* scores) {
    for (std::size_t first = 0; first < count; first += lanes) {
      const std::size_t batch = std::min(lanes, count - first);
      const Vector broken = load(walls + first * board_.size.cells(), batch);
      Rows result;
      put(result, 0,
          hn::IfThenElse(broken == zero(), board_.start == no_cell ? from_best_start() : from_start(),
                         all()));
      for (std::size_t lane = 0; lane < batch; ++lane) {
        const Word steps = result.words[0][lane];
        scores[first + lane] =
            steps == std::numeric_limits<Word>::max() ? std::numeric_limits<double>::quiet_NaN() : steps;
      }
    }
  }

 private:
  using Tag = hn::ScalableTag<Word>;
  using Vector = hn::Vec<Tag>;
  static constexpr std::size_t lanes = hn::MaxLanes(Tag());

  /// A solid row lies below the board.
  struct Rows {
    alignas(64) Word words[StackBoard::tallest + 1][lanes];
  };

  static HWY_INLINE Vector zero() { return hn::Zero(Tag()); }
  static HWY_INLINE Vector all() { return hn::Not(zero()); }
  static HWY_INLINE Vector each(std::uint64_t word) { return hn::Set(Tag(), static_cast<Word>(word)); }
  static HWY_INLINE Vector any(Vector words) { return hn::VecFromMask(Tag(), words != zero()); }  // -1 or 0
  static HWY_INLINE bool is_empty(Vector words) { return hn::AllTrue(Tag(), words == zero()); }
  static HWY_INLINE Vector get(const Rows& rows, int row) { return hn::Load(Tag(), rows.words[row]); }
  static HWY_INLINE void put(Rows& rows, int row, Vector words) { hn::Store(words, Tag(), rows.words[row]); }
  static HWY_INLINE Vector east(Vector words) { return hn::ShiftLeft<1>(words); }
  static HWY_INLINE Vector west(Vector words) { return hn::ShiftRight<1>(words); }

  /// Fills in the open cells. Returns the walls that stand on floor.
  HWY_INLINE Vector load(const std::uint8_t* walls, std::size_t count) {
    pack_bytes(walls, count * board_.size.cells(), bits_);
    const std::size_t width = board_.size.width;
    const int height = height_;
    for (std::size_t lane = 0, bit = 0; lane < count; ++lane) {
      for (int row = 0; row < height; ++row, bit += width) {
        std::uint64_t word = 0;
        std::memcpy(&word, bits_ + bit / 8, sizeof word);
        open_.words[row][lane] = static_cast<Word>(word >> bit % 8);
      }
    }
    Vector broken = zero();
    for (int row = 0; row < height; ++row) {
      broken = broken | (get(open_, row) & each(board_.floor[row]));
      put(open_, row, hn::AndNot(get(open_, row), each(board_.ground[row])));
    }
    return broken;
  }

  /// Where the cells of the row above or below lead in this row.
  static HWY_INLINE Vector entered(Vector cells, Vector open_there, Vector open_here) {
    if constexpr (Rule == Moves::four) return cells;
    if constexpr (Rule == Moves::eight) return cells | east(cells) | west(cells);
    const Vector straight = cells & open_here;
    if constexpr (Rule == Moves::eight_without_squeezing)
      return cells | east(straight) | west(straight) | ((east(cells) | west(cells)) & open_there);
    return cells | ((east(straight) | west(straight)) & open_there);
  }

  /// One step of the floods in the `active` lanes. Returns -1 in those that reached new cells.
  HWY_INLINE Vector step(Vector active) {
    Vector fresh = zero();
    Vector above = zero();
    Vector open_above = zero();
    Vector here = get(reached_, 0);
    for (int row = 0, height = height_; row < height; ++row) {
      const Vector below = get(reached_, row + 1);
      const Vector open = get(open_, row);
      const Vector near = east(here) | west(here) | entered(above, open_above, open) |
                          entered(below, get(open_, row + 1), open);
      const Vector found = hn::AndNot(here, near & open & active);
      fresh = fresh | found;
      put(reached_, row, here | found);
      above = here;
      open_above = open;
      here = below;
    }
    return any(fresh);
  }

  HWY_INLINE Vector farthest() {
    Vector steps = zero();
    for (Vector grew = step(all()); !is_empty(grew); grew = step(all())) steps = steps - grew;
    return steps;
  }

  HWY_INLINE Vector from_start() {
    const Size size = board_.size;
    for (int row = 0; row < height_; ++row) put(reached_, row, zero());
    put(reached_, size.row(board_.start), each(std::uint64_t{1} << size.column(board_.start)));
    if (board_.goal == no_cell) return farthest();
    const Vector goal = each(std::uint64_t{1} << size.column(board_.goal));
    const int goal_row = size.row(board_.goal);
    for (Vector steps = zero();;) {
      const Vector on_the_way = hn::Not(any(get(reached_, goal_row) & goal));
      if (is_empty(step(on_the_way))) return steps | on_the_way;
      steps = steps - on_the_way;
    }
  }

  /// Tries the first candidate of each lane. No cell within d steps of a start scores more than d above it,
  /// so a poor start rules out its surroundings.
  HWY_INLINE Vector from_best_start() {
    Rows candidates;
    Rows starts;
    Vector has_ground = zero();
    for (int row = 0; row < height_; ++row) {
      put(candidates, row, get(open_, row));
      has_ground = has_ground | any(get(open_, row));
    }
    for (Vector best = zero();;) {
      Vector chosen = zero();
      for (int row = 0; row < height_; ++row) {
        const Vector left = hn::AndNot(chosen, get(candidates, row));
        put(starts, row, left & (zero() - left));
        put(reached_, row, get(starts, row));
        chosen = chosen | any(left);
      }
      if (is_empty(chosen)) return best | hn::Not(has_ground);
      const Vector steps = farthest();
      best = hn::Max(best, steps);
      for (int row = 0; row < height_; ++row) put(reached_, row, get(starts, row));
      Vector radius = best - steps;
      while (!is_empty(step(any(radius)))) radius = radius + any(radius);
      for (int row = 0; row < height_; ++row)
        put(candidates, row, hn::AndNot(get(reached_, row), get(candidates, row)));
    }
  }

  Rows open_{};
  Rows reached_{};
  std::uint8_t bits_[lanes * sizeof(Word) * StackBoard::tallest + 8]{};
  const StackBoard& board_;
  int height_;
};

template <Moves Rule>
void score_stack_under(const StackBoard& board, const std::uint8_t* walls, std::size_t count,
                       double* scores) {
  if (board.size.width <= 16) return StackFlood<std::uint16_t, Rule>(board).score(walls, count, scores);
  if (board.size.width <= 32) return StackFlood<std::uint32_t, Rule>(board).score(walls, count, scores);
  StackFlood<std::uint64_t, Rule>(board).score(walls, count, scores);
}

void score_any_stack(const StackBoard& board, const std::uint8_t* walls, std::size_t count, double* scores) {
  const auto score = board.moves == Moves::four    ? score_stack_under<Moves::four>
                     : board.moves == Moves::eight ? score_stack_under<Moves::eight>
                     : board.moves == Moves::eight_without_squeezing
                         ? score_stack_under<Moves::eight_without_squeezing>
                         : score_stack_under<Moves::eight_without_corner_cutting>;
  score(board, walls, count, scores);
}

}  // namespace longmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace longmaze {

HWY_EXPORT(score_any_stack);

void score_stack(const StackBoard& board, const std::uint8_t* walls, std::size_t count, double* scores) {
  HWY_DYNAMIC_DISPATCH(score_any_stack)(board, walls, count, scores);
}

}  // namespace longmaze
#endif
