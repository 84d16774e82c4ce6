#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/kernels/targets.hpp"

namespace longmaze {

/// A set of cells, one bit each. Its user decides which bit stands for which cell.
template <int Words>
struct CellMask {
  static constexpr int bits = 64 * Words;

  std::array<std::uint64_t, Words> words{};

  bool has(unsigned bit) const { return (words[bit / 64] >> bit % 64 & 1) != 0; }
  void add(unsigned bit) { words[bit / 64] |= std::uint64_t{1} << bit % 64; }
  void remove(unsigned bit) { words[bit / 64] &= ~(std::uint64_t{1} << bit % 64); }
  void flip(unsigned bit) { words[bit / 64] ^= std::uint64_t{1} << bit % 64; }
  void set(unsigned bit, bool value) { words[bit / 64] ^= std::uint64_t{has(bit) != value} << bit % 64; }

  CellMask& operator&=(const CellMask& other) {
    LONGMAZE_UNROLL
    for (int word = 0; word < Words; ++word) words[word] &= other.words[word];
    return *this;
  }
  CellMask& operator|=(const CellMask& other) {
    LONGMAZE_UNROLL
    for (int word = 0; word < Words; ++word) words[word] |= other.words[word];
    return *this;
  }
  CellMask& operator^=(const CellMask& other) {
    LONGMAZE_UNROLL
    for (int word = 0; word < Words; ++word) words[word] ^= other.words[word];
    return *this;
  }
  CellMask& operator-=(const CellMask& other) {
    LONGMAZE_UNROLL
    for (int word = 0; word < Words; ++word) words[word] &= ~other.words[word];
    return *this;
  }
  friend CellMask operator&(CellMask one, const CellMask& other) { return one &= other; }
  friend CellMask operator|(CellMask one, const CellMask& other) { return one |= other; }
  friend CellMask operator-(CellMask one, const CellMask& other) { return one -= other; }

  bool any() const {
    std::uint64_t joined = 0;
    LONGMAZE_UNROLL
    for (int word = 0; word < Words; ++word) joined |= words[word];
    return joined != 0;
  }
  bool meets(const CellMask& other) const { return (*this & other).any(); }

  /// Counted in parallel within the words, since plain x86-64 has no instruction for it.
  int count() const {
    std::uint64_t quarters = 0;
    LONGMAZE_UNROLL
    for (int word = 0; word < Words; ++word) {
      std::uint64_t sums = words[word] - (words[word] >> 1 & 0x5555555555555555);
      sums = (sums & 0x3333333333333333) + (sums >> 2 & 0x3333333333333333);
      sums = (sums + (sums >> 4)) & 0x0f0f0f0f0f0f0f0f;
      quarters += (sums + (sums >> 8)) & 0x00ff00ff00ff00ff;
    }
    return static_cast<int>(quarters * 0x0001000100010001 >> 48);
  }

  /// The set must not be empty.
  int first() const {
    int word = 0;
    while (words[word] == 0) ++word;
    return 64 * word + std::countr_zero(words[word]);
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (int word = 0; word < Words; ++word) {
      for (std::uint64_t rest = words[word]; rest != 0; rest &= rest - 1)
        visit(64 * word + std::countr_zero(rest));
    }
  }
};

}  // namespace longmaze
