#pragma once

#include "search/run/settings.hpp"

namespace longmaze {

/// Replaces `auto` in the settings with the strongest strategy for their problem.
void resolve_auto(RunSettings& settings);

}  // namespace longmaze
