#pragma once

#include "core/model/problem.hpp"

namespace longmaze {

inline constexpr int most_lanes = 64;
inline constexpr int most_legs = 200;
inline constexpr int most_stops_in_braces = 12;

/// Makes the lanes follow from the marks. A lane with a name visits the marks that spell it. One without goes
/// from S through the digits to G. Throws InputError if the marks make no such lanes.
void lay_lanes(Problem& problem);

}  // namespace longmaze
