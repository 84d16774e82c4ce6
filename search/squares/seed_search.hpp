#pragma once

#include <functional>

#include "search/squares/seed.hpp"

namespace longmaze {

/// Tries patterns of stripes for a seed of that size and score. It prefers one that grows apart, and for a
/// square settles for one that grows together. Nothing if no pattern gives one, or if `goes_on` ends the
/// work.
std::optional<Seed> find_seed(Size size, int score, const std::function<bool()>& goes_on);

}  // namespace longmaze
