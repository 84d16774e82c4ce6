// The rules of a sweep, which decides the cells one at a time and remembers only the frontier between the
// decided and the undecided ones. Proofs, counts, period certificates, beams and windows all use these rules.
//
// A plug sits on each edge that crosses the frontier, and tells the undecided cell what it must be:
//   vacant   the decided cell is a wall: anything goes
//   barred   it is open and has all its neighbours: this one must be a wall
//   a link   the snake goes on here. The plug names the slot where that strand comes out again, or `to_end`.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "search/sweep/snake.hpp"

namespace longmaze {

/// The place of a plug among a frontier's bytes, and also the value of a link that leads to it.
using Slot = std::uint8_t;

inline constexpr Slot vacant = 0;
inline constexpr Slot barred = 1;
inline constexpr Slot to_end = 2;
inline constexpr Slot first_slot = 3;

template <int Words>
struct Frontier {
  alignas(8) std::array<std::uint8_t, 8 * Words> bytes{};

  std::uint8_t& operator[](Slot slot) { return bytes[slot]; }
  std::uint8_t operator[](Slot slot) const { return bytes[slot]; }

  // The first two bytes are counts.
  int ends() const { return bytes[0]; }
  int links() const { return bytes[1]; }
  void add_counts(int ends, int links) {
    bytes[0] += ends;
    bytes[1] += links;
  }

  /// The vacant plugs, with the slots that are not in use.
  int vacancies() const {
    std::uint8_t count = 0;
    for (const std::uint8_t byte : bytes) count += byte == vacant;
    return count - (ends() == 0) - (links() == 0);
  }

  std::uint64_t word(int index) const {
    std::uint64_t value = 0;
    std::memcpy(&value, &bytes[8 * index], 8);
    return value;
  }
  bool operator==(const Frontier& other) const {
    std::uint64_t difference = 0;
    for (int index = 0; index < Words; ++index) difference |= word(index) ^ other.word(index);
    return difference == 0;
  }
};

/// One cell of a sweep, with the plugs that it takes off the frontier and those that it puts on.
struct Step {
  Cell cell = 0;
  Need need = Need::any;
  std::uint8_t in_count = 0;
  std::uint8_t out_count = 0;
  std::array<Slot, 4> in{};
  std::array<Slot, 4> out{};
  std::array<Slot, 4> twins{};  // for each of `out`: an earlier plug that leads to the same cell, or 0

  // Fixed stretches of the snake outside a window. An arc leads to a later cell of the window, and is one of
  // the first `out` plugs; a tail leads to an end.
  std::uint8_t arcs = 0;
  std::uint8_t tails = 0;

  std::uint8_t ends_allowed = 2;  // up to and with this cell
  bool may_finish = true;         // no later cell has to be open
};

/// A sweep of a part of the board, with the rest unknown, may see many pieces of the snake.
enum class Pieces : std::uint8_t { one, many };

/// Calls `go_on(next, open)` for each way to decide the step's cell, and `finish()` if opening it completes
/// the snake.
template <Pieces Seen = Pieces::one, int Words, class GoOn, class Finish>
inline void for_each_choice(const Frontier<Words>& from, const Step& step, GoOn go_on, Finish finish) {
  // An open cell joins two things: strands that arrive, links that leave, or an end.
  std::array<Slot, 8> joined{};
  int arriving = 0;
  bool is_barred = false;
  Frontier<Words> next = from;
  Slot last_link = vacant;
  for (int index = 0; index < step.in_count; ++index) {
    const Slot plug = from[step.in[index]];
    next[step.in[index]] = vacant;
    is_barred |= plug == barred;
    if (plug < to_end) continue;
    joined[arriving++] = plug;
    last_link = step.in[index];
  }
  next.add_counts(0, -arriving);
  if (arriving == 0 && step.need <= Need::wall) go_on(next, false);
  const bool closes_ring = arriving == 2 && joined[0] == last_link;
  if (is_barred || step.need == Need::wall || closes_ring) return;

  int fixed = arriving;
  for (int tail = 0; tail < step.tails; ++tail) joined[fixed++] = to_end;
  for (int arc = 0; arc < step.arcs; ++arc) joined[fixed++] = step.out[arc];
  for (int index = 0; index < step.out_count; ++index) next[step.out[index]] = barred;
  next.add_counts(0, step.arcs);

  const auto join = [&](Slot one, Slot other, int new_ends, int new_links) {
    if (Seen == Pieces::one && one == to_end && other == to_end) {
      if (next.links() == 0 && step.may_finish) finish();
      return;
    }
    Frontier<Words> result = next;
    if (one != to_end) result[one] = other;
    if (other != to_end) result[other] = one;
    result.add_counts(new_ends, new_links);
    go_on(result, true);
  };
  const bool may_pass = step.need != Need::end;
  const bool may_end = from.ends() < step.ends_allowed;
  if (fixed == 2 && may_pass) join(joined[0], joined[1], 0, 0);
  if (fixed == 1 && may_end) join(joined[0], to_end, 1, 0);
  for (int index = step.arcs; fixed < 2 && index < step.out_count; ++index) {
    if (fixed == 1 && may_pass) join(joined[0], step.out[index], 0, 1);
    if (fixed == 0 && may_end) join(to_end, step.out[index], 1, 1);
    for (int other = index + 1; fixed == 0 && may_pass && other < step.out_count; ++other) {
      join(step.out[index], step.out[other], 0, 2);
    }
  }
}

/// Looks ahead to the cells at which two plugs meet after the step. It gives one form to the pairs that mean
/// the same to such a cell, and returns false if one can be neither wall nor open.
template <int Words>
inline bool settle(Frontier<Words>& frontier, const Step& step) {
  for (int index = 0; index < step.out_count; ++index) {
    if (step.twins[index] == 0) continue;
    Slot& plug = frontier[step.out[index]];
    Slot& twin = frontier[step.twins[index]];
    if (plug == barred || twin == barred) {
      if (std::max(plug, twin) > barred) return false;
      plug = twin = barred;
    } else if (plug == step.twins[index]) {
      return false;
    } else if (plug == vacant && twin != vacant) {
      std::swap(plug, twin);
      if (plug > to_end) frontier[plug] = step.out[index];
    }
  }
  return true;
}

/// The slot of the plug to the right of a row, in a sweep that goes down each column in turn.
constexpr Slot row_slot(int row) { return static_cast<Slot>(first_slot + 1 + row); }

/// Such a sweep's step. The plug between the rows has the first slot.
constexpr Step column_step(int row, int height) {
  return {.in_count = 2,
          .out_count = static_cast<std::uint8_t>(row + 1 < height ? 2 : 1),
          .in = {row_slot(row), first_slot},
          .out = {row_slot(row), first_slot}};
}

}  // namespace longmaze
