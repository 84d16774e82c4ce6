#include "search/exact/half_column.hpp"

#include <algorithm>

#include "search/sweep/frontier.hpp"

namespace longmaze {
namespace {

constexpr int link_digit = 2;

int power_of_three(int exponent) { return exponent == 0 ? 1 : 3 * power_of_three(exponent - 1); }

/// Two links side by side would close a 2x2 block, and a link between two open cells is a third neighbour.
bool can_occur(const std::vector<int>& plugs) {
  for (std::size_t row = 1; row < plugs.size(); ++row) {
    if (plugs[row - 1] != link_digit) continue;
    if (plugs[row] == link_digit || (row > 1 && plugs[row] != vacant && plugs[row - 2] != vacant))
      return false;
  }
  return true;
}

int key_of(const HalfState& state) {
  return (state.ends * 4 + static_cast<int>(state.carry)) + 12 * state.word;
}
HalfState state_of(int key) { return {key / 12, static_cast<Carry>(key % 4), key % 12 / 4}; }

/// Asks the frontier's rules about one cell, with every link leading to some strand far away.
template <class Visit>
void for_each_relaxed_choice(const HalfState& state, int place_value, bool is_last_row, Visit visit) {
  constexpr Slot right = row_slot(0);
  constexpr Slot down = first_slot;
  const int left = state.word / place_value % 3;
  Frontier<1> from;
  from[right] = left == link_digit ? right + 1 : left;
  from[down] = state.carry >= Carry::link ? right + 2 : static_cast<Slot>(state.carry);
  from.add_counts(state.ends, 0);
  const auto go_on = [&](const Frontier<1>& next, bool open) {
    const int digit = std::min<int>(next[right], link_digit);
    if (digit == link_digit && state.carry == Carry::corner) return;
    auto carry = static_cast<Carry>(std::min<int>(next[down], link_digit));
    if (carry == Carry::link && digit == link_digit) carry = Carry::corner;
    const Choice choice = !open ? Choice::wall : next.ends() > state.ends ? Choice::end : Choice::pass;
    visit(HalfState{state.word + (digit - left) * place_value, carry, next.ends()}, choice);
  };
  for_each_choice(from, column_step(0, is_last_row ? 1 : 2), go_on, [] {});
}

}  // namespace

HalfWords::HalfWords(int rows, bool by_last_plug)
    : rows_(rows), ranks_(power_of_three(rows)), members_(by_last_plug ? 6 : 2) {
  std::vector<int> plugs(rows);
  for (int word = 0; word < std::ssize(ranks_); ++word) {
    for (int row = 0, rest = word; row < rows; ++row, rest /= 3) plugs[row] = rest % 3;
    if (!can_occur(plugs)) continue;
    const int last = by_last_plug && rows > 0 ? plugs.back() : 0;
    const int word_class = 2 * last + static_cast<int>(std::ranges::count(plugs, link_digit) % 2);
    ranks_[word] = {word_class, static_cast<int>(members_[word_class].size())};
    members_[word_class].push_back(word);
  }
  for (std::vector<int>& words : members_)
    words.resize((words.size() + tile_lanes - 1) / tile_lanes * tile_lanes, -1);
}

HalfProgram::HalfProgram(std::vector<HalfState> states, int rows, bool has_last_row)
    : most_states(states.size()) {
  std::vector<int> numbers(12 * power_of_three(rows));
  for (int row = 0; row < rows; ++row) {
    // Edges first name their targets by key. Numbering the keys in order keeps the kernel's reads close
    // together.
    std::vector<Edge>& layer = edges.emplace_back();
    std::ranges::fill(numbers, 0);
    for (const HalfState& state : states) {
      bool is_first = true;
      const auto add_edge = [&](const HalfState& next, Choice choice) {
        layer.push_back(
            {static_cast<std::uint32_t>(key_of(next)), static_cast<std::uint32_t>(choice), is_first});
        numbers[key_of(next)] = 1;
        is_first = false;
      };
      if (state.word >= 0)
        for_each_relaxed_choice(state, power_of_three(row), has_last_row && row == rows - 1, add_edge);
      if (is_first) add_edge({}, Choice::none);
    }
    states.clear();
    for (int key = 0; key < std::ssize(numbers); ++key) {
      if (numbers[key] == 0) continue;
      numbers[key] = static_cast<int>(states.size());
      states.push_back(state_of(key));
    }
    for (Edge& edge : layer) edge.target = numbers[edge.target];
    most_states = std::max(most_states, states.size());
  }
  last_states = std::move(states);
}

}  // namespace longmaze
