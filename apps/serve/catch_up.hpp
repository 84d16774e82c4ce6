#pragma once

#include "apps/serve/draft.hpp"

namespace longmaze {

/// The work, with what has changed in its source from `before` to `now`: cells, towers and rules. The rules
/// that `flags` name always get the source's values. Work on another board gives way to a changed source.
Draft caught_up(Draft work, const Draft& before, const Draft& now, const Rules& flags);

}  // namespace longmaze
