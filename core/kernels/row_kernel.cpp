#include "core/kernels/row_kernel.hpp"

#include <algorithm>

#include "core/kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/row_kernel.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h:
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace longmaze::HWY_NAMESPACE {

HWY_INLINE std::uint64_t moved_east(const std::uint64_t* word) { return word[0] << 1 | word[-1] >> 63; }
HWY_INLINE std::uint64_t moved_west(const std::uint64_t* word) { return word[0] >> 1 | word[1] << 63; }

/// The cells of one word that are a step away from the layer.
template <Moves Rule>
HWY_INLINE std::uint64_t spread_word(const std::uint64_t* layer, const std::uint64_t* open, int row) {
  std::uint64_t cells = moved_east(layer) | moved_west(layer) | layer[-row] | layer[row];
  if constexpr (Rule != Moves::four) {
    for (const int other : {-row, row}) {
      const std::uint64_t east = moved_east(layer + other);
      const std::uint64_t west = moved_west(layer + other);
      cells |= Rule == Moves::eight ? east | west
                                    : open[other] & ((east & moved_east(open)) | (west & moved_west(open)));
    }
  }
  return cells;
}

/// Counts the layers after the one in `words.layer`, whose only cell is in word `first`. Clears both layers.
template <Moves Rule>
int count_layers(RowBoard::Words& words, int first) {
  const int row = words.per_row;
  const int board_end = static_cast<int>(words.open.size()) - 2 * row;
  const std::uint64_t* HWY_RESTRICT open = words.open.data();
  std::uint64_t* HWY_RESTRICT unseen = words.unseen.data();
  for (int distance = 0, last = first;; ++distance) {
    std::uint64_t* HWY_RESTRICT layer = words.layer.data();
    std::uint64_t* HWY_RESTRICT next = words.next.data();
    const int begin = std::max(first - row - 1, 2 * row);
    const int end = std::min(last + row + 2, board_end);
#pragma omp simd
    for (int word = begin; word < end; ++word) {
      next[word] = spread_word<Rule>(layer + word, open + word, row) & unseen[word];
      unseen[word] ^= next[word];
    }
    std::fill(layer + first, layer + last + 1, 0);
    for (first = begin; first < end && next[first] == 0;) ++first;
    if (first == end) return distance;
    for (last = end - 1; next[last] == 0;) --last;
    words.layer.swap(words.next);
  }
}

int flood_rows(RowBoard::Words& words, int first, Moves moves) {
  if (moves == Moves::four) return count_layers<Moves::four>(words, first);
  if (moves == Moves::eight) return count_layers<Moves::eight>(words, first);
  return count_layers<Moves::eight_without_corner_cutting>(words, first);
}

}  // namespace longmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace longmaze {

HWY_EXPORT(flood_rows);

RowBoard::RowBoard(Size size, Moves moves)
    : size_(size), moves_(moves), words_{.per_row = size.width / 64 + 1} {
  words_.open.resize((size.height + 4) * words_.per_row);
  words_.unseen = words_.layer = words_.next = words_.open;
}

void RowBoard::assign(const CellFlags& open) {
  std::ranges::fill(words_.open, 0);
  for (Cell cell = 0; cell < size_.cells(); ++cell) {
    if (open[cell]) flip(cell);
  }
}

int RowBoard::farthest(Cell start) {
  words_.unseen = words_.open;
  words_.unseen[word(start)] &= ~mask(start);
  words_.layer[word(start)] = mask(start);
  return HWY_DYNAMIC_DISPATCH(flood_rows)(words_, word(start), moves_);
}

}  // namespace longmaze
#endif
