// Steps on the boards of planes.hpp, for one board (Word = uint64_t) or one in each lane of a vector.
// Highway compiles this once for each instruction set, hence its kind of include guard.
#if defined(LONGMAZE_PLANE_STEPS) == defined(HWY_TARGET_TOGGLE)
#ifdef LONGMAZE_PLANE_STEPS
#undef LONGMAZE_PLANE_STEPS
#else
#define LONGMAZE_PLANE_STEPS
#endif

#include <hwy/highway.h>

#include "core/kernels/planes.hpp"

HWY_BEFORE_NAMESPACE();
namespace longmaze::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Lanes = hn::CappedTag<std::uint64_t, 8>;
using Vector = hn::Vec<Lanes>;

HWY_INLINE std::uint64_t raised(std::uint64_t word, int bits) { return word << bits; }
HWY_INLINE std::uint64_t lowered(std::uint64_t word, int bits) { return word >> bits; }
HWY_INLINE Vector raised(Vector words, int bits) { return words << hn::Set(Lanes(), bits); }
HWY_INLINE Vector lowered(Vector words, int bits) { return words >> hn::Set(Lanes(), bits); }

HWY_INLINE std::uint64_t no_cells(std::uint64_t /*like*/) { return 0; }
HWY_INLINE Vector no_cells(Vector /*like*/) { return hn::Zero(Lanes()); }

HWY_INLINE std::uint64_t without(std::uint64_t cells, std::uint64_t others) { return cells & ~others; }
HWY_INLINE Vector without(Vector cells, Vector others) { return hn::AndNot(others, cells); }

/// Each function gives plane `k` of the board after its cells have taken that step.
template <int K, class Word>
struct Board {
  Word planes[K];

  // An implicit constructor would not be compiled for the instruction set, which Arm's vectors need.
  HWY_INLINE Board() {}

  /// An assignment would go through memory, in pieces of 16 bytes.
  HWY_INLINE void copy(const Board& other) {
    LONGMAZE_UNROLL
    for (int k = 0; k < K; ++k) planes[k] = other.planes[k];
  }

  HWY_INLINE Word& operator[](int k) { return planes[k]; }
  HWY_INLINE Word east(int k) const { return k > 0 ? planes[k - 1] : raised(planes[K - 1], 1); }
  HWY_INLINE Word west(int k) const { return k < K - 1 ? planes[k + 1] : lowered(planes[0], 1); }
  HWY_INLINE Word south(int k, int q) const {
    return k > 0 ? raised(planes[k - 1], q) : raised(planes[K - 1], q + 1);
  }
  HWY_INLINE Word north(int k, int q) const {
    return k < K - 1 ? lowered(planes[k + 1], q) : lowered(planes[0], q + 1);
  }
  HWY_INLINE Word across(int k) const { return east(k) | west(k); }
  HWY_INLINE Word along(int k, int q) const { return south(k, q) | north(k, q); }
  HWY_INLINE Word beside(int k, int q) const { return across(k) | along(k, q); }

  /// The same with fewer operations but a longer chain of them, on a board with room for one more row. Each
  /// plane is smeared to the south-west once. From there, east gives east and south, and north gives north
  /// and west. Plane 0 must be kept one row down, which saves a shift.
  HWY_INLINE Word beside_with_spare_row(int k, int q) const {
    Board smeared;
    LONGMAZE_UNROLL
    for (int other = 1 - k % 2; other < K; other += 2)
      smeared[other] = planes[other] | (other == 0 ? lowered(planes[0], q) : raised(planes[other], q));
    return k == 0 ? smeared.south(0, q) | smeared.west(0) : smeared.east(k) | smeared.north(k, q);
  }
};

/// The cells one step from `cells` with 8 moves, whether they are open or not.
template <Moves Rule, int K, class Word>
HWY_INLINE Board<K, Word> around(Board<K, Word>& cells, Board<K, Word>& open, int q) {
  Board<K, Word> next;
  if constexpr (Rule == Moves::eight) {
    Board<K, Word> wide;
    LONGMAZE_UNROLL
    for (int k = 0; k < K; ++k) wide[k] = cells[k] | cells.across(k);
    LONGMAZE_UNROLL
    for (int k = 0; k < K; ++k) next[k] = wide[k] | wide.along(k, q);
  } else {
    // A diagonal is allowed where both ways round the corner arrive.
    Board<K, Word> east, west, south, north;
    LONGMAZE_UNROLL
    for (int k = 0; k < K; ++k) {
      east[k] = cells.east(k) & open[k];
      west[k] = cells.west(k) & open[k];
      south[k] = cells.south(k, q) & open[k];
      north[k] = cells.north(k, q) & open[k];
    }
    LONGMAZE_UNROLL
    for (int k = 0; k < K; ++k) {
      next[k] = east[k] | west[k] | south[k] | north[k] | (east.south(k, q) & south.east(k)) |
                (west.south(k, q) & south.west(k)) | (east.north(k, q) & north.east(k)) |
                (west.north(k, q) & north.west(k));
    }
  }
  return next;
}

/// One step of a flood that keeps all that it has reached, and so needs no record of what is unseen. With 4
/// moves it fills one colour's planes from the other's. Returns the new cells' planes joined, which is zero
/// when the flood is over, and costs nothing where it is not used.
template <Moves Rule, int Colour, bool SpareRow = false, int K, class Word>
HWY_INLINE Word grow(Board<K, Word>& reached, Board<K, Word>& open, int q) {
  Word fresh = no_cells(open[0]);
  const auto settle = [&](int k, Word arrived) HWY_ATTR {
    fresh = fresh | without(arrived & open[k], reached[k]);
    reached[k] = arrived & open[k];
  };
  if constexpr (Rule == Moves::four) {
    LONGMAZE_UNROLL
    for (int k = Colour; k < K; k += 2)
      settle(k, SpareRow ? reached.beside_with_spare_row(k, q) : reached.beside(k, q));
  } else {
    Board<K, Word> next = around<Rule>(reached, open, q);
    LONGMAZE_UNROLL
    for (int k = 0; k < K; ++k) settle(k, next[k] | reached[k]);
  }
  return fresh;
}

}  // namespace longmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
