// The witnesses that the nodes on the way down the tree know. A better layout has a wall on an undecided cell
// of each.
//
// A witness sits in a slot, and each cell has the set of the slots whose witnesses lie on it. So one
// operation on such sets answers a question about all witnesses at once.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "search/cuts/cell_mask.hpp"

namespace longmaze {

/// A node is named by its level: the towers that it has left.
template <class Mask>
class WitnessPool {
 public:
  /// `is_shared`: a witness also holds for the nodes above the one that found it.
  WitnessPool(int levels, bool is_shared)
      : is_shared_(is_shared), cells_(Slots::bits), slots_on_(Mask::bits), views_(levels) {}

  /// Forgets all, and starts with this node.
  void begin(int level, const Mask& undecided) {
    top_ = level;
    views_[level] = {.undecided = undecided};
    next_slot_ = 0;
    used_ = {};
  }

  /// The node below gets those witnesses that its new walls leave open.
  void descend(int level, const Mask& new_walls) {
    View& child = views_[level - 1] = views_[level];
    child.open -= slots_on_any(new_walls);
    child.undecided -= new_walls;
  }

  bool is_empty(int level) const { return !views_[level].open.any(); }

  void add(int level, const Mask& witness) {
    // A witness that has been of use since the last round keeps its slot.
    for (; used_.has(next_slot_); next_slot_ = (next_slot_ + 1) % Slots::bits) used_.remove(next_slot_);
    const int slot = std::exchange(next_slot_, (next_slot_ + 1) % Slots::bits);
    (std::exchange(cells_[slot], witness) ^= witness).for_each([&](int bit) { slots_on_[bit].flip(slot); });
    for (int above = level; above <= top_; ++above) {
      View& view = views_[above];
      view.open.set(slot, is_shared_ || above == level);
      const int count = std::min((witness & view.undecided).count(), (1 << digits) - 1);
      for (int digit = 0; digit < digits; ++digit) view.counts[digit].set(slot, (count >> digit & 1) != 0);
    }
  }

  /// The undecided cells of the witness that has the fewest. The node must have a witness.
  Mask shortest(int level, const Mask& undecided) {
    recount(views_[level], undecided);
    return take_shortest(views_[level], views_[level].open) & undecided;
  }

  /// Picks witnesses that share no undecided cell, the shortest first. Returns how many single walls they
  /// need, up to one more than are left.
  int pack(int level, const Mask& undecided) {
    View& view = views_[level];
    recount(view, undecided);
    parts_.clear();
    for (Slots apart = view.open; apart.any(); apart -= parts_.back().met) {
      const Mask cells = take_shortest(view, apart) & undecided;
      if (std::ssize(parts_) == level || !cells.any()) return level + 1;
      parts_.push_back({cells, slots_on_any(cells)});
    }
    return static_cast<int>(parts_.size());
  }

  Mask packed_cells() const {
    Mask cells;
    for (const Part& part : parts_) cells |= part.cells;
    return cells;
  }

  /// Like `shortest`, for single walls. It also takes from `undecided` the cells on which they cannot stand.
  /// Empty if they cannot meet all witnesses.
  Mask narrow(int level, Mask& undecided) {
    const int needed = pack(level, undecided);
    if (needed < level) return parts_.front().cells;
    if (needed > level || !share_out(views_[level].open)) return {};
    undecided = packed_cells();
    return std::ranges::min_element(parts_, {}, [](const Part& part) { return part.cells.count(); })->cells;
  }

  /// The choice that lies on the most witnesses. Once it is tried and spared, they all have one cell fewer.
  int busiest(int level, const Mask& choices) const {
    std::pair<int, int> best = {-1, 0};
    choices.for_each(
        [&](int bit) { best = std::max(best, {(slots_on_[bit] & views_[level].open).count(), bit}); });
    return best.second;
  }

  /// Those of the choices that lie on all of the node's witnesses which a further wall leaves open.
  Mask common_cells(int level, int wall, Mask choices) {
    const Slots open = views_[level].open - slots_on_[wall];
    Mask common;
    while (choices.any()) {
      const int bit = choices.first();
      if (const Slots missing = open - slots_on_[bit]; missing.any()) {
        used_.add(missing.first());
        choices &= cells_[missing.first()];
      } else {
        common.add(bit);
        choices.remove(bit);
      }
    }
    return common;
  }

  bool all_lie_on(int level, int bit) const { return !(views_[level].open - slots_on_[bit]).any(); }

 private:
  using Slots = CellMask<4>;

  /// A count that does not fit only makes for a worse choice.
  static constexpr int digits = 6;

  struct View {
    Slots open;
    std::array<Slots, digits> counts;  // each witness's undecided cells, in binary
    Mask undecided;                    // that were counted
  };

  /// One of some witnesses that share no undecided cell.
  struct Part {
    Mask cells;
    Slots met;  // the witnesses that lie on any of them
  };

  Slots slots_on_any(const Mask& cells) const {
    Slots slots;
    cells.for_each([&](int bit) { slots |= slots_on_[bit]; });
    return slots;
  }

  void recount(View& view, const Mask& undecided) const {
    const Mask spared = std::exchange(view.undecided, undecided) - undecided;
    const bool starts_anew = spared.any() && spared.count() > undecided.count();
    if (starts_anew) view.counts = {};
    (starts_anew ? undecided : spared).for_each([&](int bit) {
      Slots carry = slots_on_[bit];
      for (Slots& digit : view.counts) {
        digit ^= carry;
        starts_anew ? carry -= digit : carry &= digit;
      }
    });
  }

  const Mask& take_shortest(const View& view, Slots among) {
    for (int digit = digits - 1; digit >= 0; --digit) {
      if (const Slots lower = among - view.counts[digit]; lower.any()) among = lower;
    }
    used_.add(among.first());
    return cells_[among.first()];
  }

  /// With as many parts as walls, each gets exactly one. So where a witness meets just one part, that wall
  /// stands on both. Returns false if one meets none.
  bool share_out(const Slots& open) {
    for (bool has_shrunk = true; std::exchange(has_shrunk, false);) {
      Slots once;
      Slots twice;
      for (const Part& part : parts_) {
        twice |= once & part.met;
        once |= part.met;
      }
      if ((open - once).any()) return false;
      for (Part& part : parts_) {
        const Slots only_here = (open & part.met) - twice;
        part.met = {};
        Mask(part.cells).for_each([&](int bit) {
          const bool fails = (only_here - slots_on_[bit]).any();
          fails ? part.cells.remove(bit) : void(part.met |= slots_on_[bit]);
          has_shrunk |= fails;
        });
      }
    }
    return true;
  }

  bool is_shared_;
  std::vector<Mask> cells_;      // by slot
  std::vector<Slots> slots_on_;  // by cell
  std::vector<View> views_;      // by level
  int top_ = 0;
  int next_slot_ = 0;
  Slots used_;
  std::vector<Part> parts_;
};

}  // namespace longmaze
