#pragma once

#include <cstdint>

namespace longmaze {

/// Scrambles a word: the finalizer of SplitMix64 (Steele, Lea and Flood).
constexpr std::uint64_t scramble(std::uint64_t word) {
  word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
  word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
  return word ^ (word >> 31);
}

/// The seed of the `index`th stream that belongs to `seed`.
constexpr std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t index) {
  return scramble(scramble(seed) + index);
}

/// SplitMix64. Unlike the standard distributions, its output is the same with every library.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }

  /// From 0 to `count` - 1.
  constexpr int below(int count) { return static_cast<int>(((next() >> 32) * count) >> 32); }
  constexpr int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }
  constexpr bool percent(int chance) { return below(100) < chance; }

  template <class List>
  constexpr auto pick(const List& list) {
    return list[below(static_cast<int>(list.size()))];
  }

 private:
  std::uint64_t state_;
};

}  // namespace longmaze
