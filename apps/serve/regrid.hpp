#pragma once

#include "apps/serve/draft.hpp"

namespace longmaze {

/// The draft, whose grid or joined edges have just been set, with a map that suits them. Between cells that
/// take towers and lines that do, the marks and rocks carry over, and the towers cannot.
Draft regridded(Draft draft);

}  // namespace longmaze
