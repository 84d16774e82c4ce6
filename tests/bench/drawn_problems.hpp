#pragma once

#include "core/model/problem.hpp"

namespace longmaze {

/// A solvable problem such as a user might bring, with sides from 12 to 160. The same number gives the same
/// one.
Problem drawn_problem(int number);

}  // namespace longmaze
