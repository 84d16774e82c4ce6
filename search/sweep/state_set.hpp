#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "search/sweep/frontier.hpp"

namespace longmaze {

/// The distinct frontiers of one layer of a sweep, in the order of their arrival, each with its data.
template <int Words, class Data>
class StateSet {
 public:
  struct State {
    Frontier<Words> frontier;
    [[no_unique_address]] Data data;
  };

  /// Empties the set, and makes room for about so many states.
  void reset(std::size_t expected) {
    states_.clear();
    rehash(expected);
  }

  /// Adds the frontier with that data if it is new. Returns its index, and whether it was.
  std::pair<std::uint32_t, bool> insert(const Frontier<Words>& frontier, const Data& data) {
    std::uint32_t& entry = table_[place_of(frontier)];
    if (entry != none) return {entry, false};
    const auto index = entry = static_cast<std::uint32_t>(states_.size());
    states_.push_back({frontier, data});
    if (2 * states_.size() > table_.size()) rehash(states_.size());
    return {index, true};
  }

  bool contains(const Frontier<Words>& frontier) const { return table_[place_of(frontier)] != none; }
  std::size_t size() const { return states_.size(); }
  State& operator[](std::size_t index) { return states_[index]; }
  const State& operator[](std::size_t index) const { return states_[index]; }
  std::vector<State>& states() { return states_; }

  /// An upper estimate, with the slack of growing vectors.
  static constexpr std::size_t bytes_per_state = 2 * sizeof(State) + 32;

 private:
  static constexpr std::uint32_t none = UINT32_MAX;

  std::size_t place_of(const Frontier<Words>& frontier) const {
    std::uint64_t hash = 0;
    for (int index = 0; index < Words; ++index)
      hash = (std::rotl(hash, 29) ^ frontier.word(index)) * 0x9e3779b97f4a7c15;
    hash = (hash ^ hash >> 32) * 0xbf58476d1ce4e5b9;
    for (std::size_t place = hash >> shift_;; place = (place + 1) & (table_.size() - 1)) {
      if (table_[place] == none || states_[table_[place]].frontier == frontier) return place;
    }
  }

  void rehash(std::size_t expected) {
    table_.assign(std::bit_ceil(3 * expected + 16), none);
    shift_ = 64 - std::countr_zero(table_.size());
    for (std::uint32_t index = 0; index < states_.size(); ++index)
      table_[place_of(states_[index].frontier)] = index;
  }

  std::vector<State> states_;
  std::vector<std::uint32_t> table_ = std::vector(16, none);
  int shift_ = 60;
};

}  // namespace longmaze
