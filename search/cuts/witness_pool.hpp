#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "search/cuts/cell_mask.hpp"

namespace longmaze {

/// The witnesses that are known for one node of the tree. A better layout has a wall on an undecided cell of
/// each.
template <class Mask>
class WitnessPool {
 public:
  struct Entry {
    Mask cells;
    std::uint32_t age;  // how many witnesses had been found before it
    int undecided;      // as of the last ranking
  };

  bool empty() const { return entries_.empty(); }
  int size() const { return static_cast<int>(entries_.size()); }
  const std::vector<Entry>& entries() const { return entries_; }
  void clear() { entries_.clear(); }
  void add(const Mask& cells, std::uint32_t age) { entries_.push_back({cells, age, 0}); }

  /// Becomes those witnesses of the parent that are `wanted`.
  template <class Wanted>
  void inherit(const WitnessPool& parent, Wanted wanted) {
    clear();
    append(parent, wanted);
  }

  template <class Wanted>
  void append(const WitnessPool& other, Wanted wanted) {
    std::size_t kept = entries_.size();
    entries_.resize(kept + other.entries_.size());
    for (const Entry& entry : other.entries_) {
      entries_[kept] = entry;
      kept += wanted(entry);
    }
    entries_.resize(kept);
  }

  /// Puts those with the fewest undecided cells first, and keeps only the first few hundred.
  void rank(const Mask& undecided) {
    constexpr int counts = 48;
    std::array<int, counts + 1> starts{};
    for (Entry& entry : entries_) {
      entry.undecided = std::min((entry.cells & undecided).count(), counts - 1);
      ++starts[entry.undecided + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    spare_.resize(entries_.size());
    for (const Entry& entry : entries_) spare_[starts[entry.undecided]++] = entry;
    spare_.resize(std::min(spare_.size(), capacity));
    entries_.swap(spare_);
  }

  /// With so many single walls left: takes from `undecided` the cells on which they cannot stand, and returns
  /// cells of which one must get a wall. Empty if they cannot meet all witnesses.
  Mask narrow(Mask& undecided, int walls) {
    disjoint_.clear();
    Mask taken;
    for (const Entry& entry : entries_) {
      if (entry.cells.meets(taken)) continue;
      disjoint_.push_back(entry.cells & undecided);
      if (std::ssize(disjoint_) > walls || !disjoint_.back().any()) return {};
      taken |= disjoint_.back();
    }
    if (std::ssize(disjoint_) < walls) return disjoint_.front();
    if (!(walls == 2 ? share_out(std::span<Mask, 2>(disjoint_)) : share_out(std::span(disjoint_)))) return {};
    undecided = {};
    for (const Mask& cells : disjoint_) undecided |= cells;
    return *std::ranges::min_element(disjoint_, {}, &Mask::count);
  }

  /// The choice that lies on the most witnesses. Once it is tried and left open, they all have one cell
  /// fewer.
  int busiest(Mask choices) const {
    // One binary counter for each cell, a mask for each digit, fed three at a time.
    std::array<Mask, 7> digits{};
    const std::size_t counted = std::min<std::size_t>(entries_.size(), (1U << digits.size()) - 1);
    const auto add_two = [](Mask& digit, Mask one, const Mask& other) {
      Mask carry = one & other;
      one ^= other;
      carry |= digit & one;
      digit ^= one;
      return carry;
    };
    const auto cells = [&](std::size_t index) { return index < counted ? entries_[index].cells : Mask(); };
    for (std::size_t index = 0; index < counted; index += 4) {
      const Mask twos = add_two(digits[0], cells(index), cells(index + 1));
      Mask carry = add_two(digits[1], twos, add_two(digits[0], cells(index + 2), cells(index + 3)));
      for (Mask& digit : std::span(digits).subspan(2)) carry = add_two(digit, carry, {});
    }
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit) {
      if (choices.meets(*digit)) choices &= *digit;
    }
    return choices.first();
  }

 private:
  static constexpr std::size_t capacity = 256;

  /// Each of the disjoint witnesses gets exactly one wall. So where another meets just one of them, that wall
  /// stands on both. Returns false if one meets none.
  template <std::size_t Extent>
  bool share_out(std::span<Mask, Extent> parts) const {
    for (bool has_shrunk = true; std::exchange(has_shrunk, false);) {
      for (const Entry& entry : entries_) {
        int met = 0;
        for (const Mask& part : parts) met += entry.cells.meets(part);
        if (met == 0) return false;
        if (met > 1) continue;
        for (Mask& part : parts) {
          if (!entry.cells.meets(part) || !(part - entry.cells).any()) continue;
          part &= entry.cells;
          has_shrunk = true;
        }
      }
    }
    return true;
  }

  std::vector<Entry> entries_;
  std::vector<Entry> spare_;
  std::vector<Mask> disjoint_;
};

}  // namespace longmaze
