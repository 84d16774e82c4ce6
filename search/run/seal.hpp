// How a bound is believed again after it has been in a file.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "search/chain/strategy.hpp"

namespace longmaze {

/// 16 hex digits that stand for a text. They notice an edit, and are no defence against a forger.
std::string digest(std::string_view text);

/// Ties a stored bound to its problem, so that a file in which either was edited is not believed.
std::string bound_seal(const Problem& problem, std::optional<Score> bound);

/// Whether a run file's `bound_seal` fits its `upper_bound` and `problem`, whichever release wrote them.
bool is_sealed(const Problem& problem, const Json& file);

/// Tries for some seconds to prove a bound that came without a seal. `work` is what it once took.
/// Returns the lowest bound that it could prove, which is above a false claim.
std::optional<Score> derive_bound(const Problem& problem, Score claimed, const Scored& best,
                                  std::int64_t work);

}  // namespace longmaze
