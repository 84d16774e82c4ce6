// The finite checks from which it follows that a seed stays a snake however far it grows. docs/patterns.md
// has the induction.
#pragma once

#include "search/squares/seed.hpp"

namespace longmaze {

/// Whether the open cells are one induced path.
bool is_snake(const Seed& seed);

/// Whether every layout that the seed reaches is a snake, with the seed's own constant in the formula.
bool grows_for_ever(const Seed& seed);

/// The snake, mirrored if need be, with rows and columns from which it grows for ever; if there are any.
std::optional<Seed> with_growth(const Seed& snake, Growth growth);

}  // namespace longmaze
