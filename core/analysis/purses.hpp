#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace longmaze {

inline constexpr int most_rounds = 5000;

/// What a player gets to build with in each round. The last amount repeats, and what is not spent is saved.
struct Purses {
  std::vector<std::int64_t> amounts = {1};
  bool in_gold = false;  // or else in towers

  /// For each round, what has come in by then, until that pays for `total`. Throws InputError past
  /// `most_rounds`.
  std::vector<std::int64_t> incomes(std::int64_t total) const;
};

/// "5" or "5,3,8" towers, or "100g,50g" in gold. Throws InputError.
Purses parse_purses(std::string_view text);

}  // namespace longmaze
