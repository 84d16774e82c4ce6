// The order in which a walker visits the stops in braces.
#pragma once

#include <functional>

#include "core/model/problem.hpp"

namespace longmaze {

/// What a way takes. A walker chooses by the length, and of equally short ways the lowest scoring counts.
struct Effort {
  static constexpr Score endless = INT64_MAX / 4;

  Score length = endless;
  Score score = 0;

  bool is_possible() const { return length < endless; }
  Effort operator+(Effort other) const {
    return {std::min(length + other.length, endless), score + other.score};
  }
  auto operator<=>(const Effort&) const = default;
};

/// The end of the stops from `first` on whose order must be chosen together: all groups that follow one
/// another.
std::size_t end_of_groups(const Lane& lane, std::size_t first);

/// Gives the effort between two stops of a lane, or from the walker's place if the first is -1.
using EffortBetween = std::function<Effort(int, int)>;

/// The stops from `first` to `end_of_groups`, in the order that takes least, with the way on to the next stop
/// if there is one. It is Held and Karp's recurrence over the sets of stops that are left.
std::vector<int> shortest_order(const Lane& lane, std::size_t first, const EffortBetween& between);

}  // namespace longmaze
