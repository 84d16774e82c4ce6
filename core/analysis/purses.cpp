#include "core/analysis/purses.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/quantities.hpp"
#include "core/support/words.hpp"

namespace longmaze {

std::vector<std::int64_t> Purses::incomes(std::int64_t total) const {
  std::vector<std::int64_t> sums;
  for (std::int64_t sum = 0; sums.empty() || sum < total; sums.push_back(sum)) {
    if (std::ssize(sums) == most_rounds)
      throw InputError("that makes more than the limit of {} rounds", most_rounds);
    sum += amounts[std::min(sums.size(), amounts.size() - 1)];
  }
  return sums;
}

Purses parse_purses(std::string_view text) {
  Purses purses = {.amounts = {}};
  for (std::string_view part : split(text, ',')) {
    part = trim(part);
    const bool is_gold = part.ends_with('g');
    if (part.empty() || (!purses.amounts.empty() && is_gold != purses.in_gold))
      throw InputError("'{}' is no list of rounds; write towers as 5 or 5,3,8, or gold as 100g,50g",
                       printable(text));
    purses.in_gold = is_gold;
    purses.amounts.push_back(
        parse_integer(trim(part.substr(0, part.size() - is_gold)), 0, 1'000'000'000'000));
  }
  if (purses.amounts.back() == 0) throw InputError("the last round repeats, so it must be more than 0");
  return purses;
}

}  // namespace longmaze
