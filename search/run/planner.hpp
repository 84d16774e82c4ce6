#pragma once

#include "search/run/settings.hpp"

namespace longmaze {

/// Replaces `auto` in the settings with the strongest strategy for their problem.
void plan(RunSettings& settings);

}  // namespace longmaze
