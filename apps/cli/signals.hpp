#pragma once

#include "search/support/stop_token.hpp"

namespace longmaze {

/// From now on SIGINT, SIGTERM and SIGHUP only set a flag, which long work polls. A second SIGINT ends the
/// process at once. A SIGHUP that is ignored, as under nohup, stays so.
void catch_stop_signals();

/// That flag, for the work which a signal should stop.
StopToken& signal_token();

/// The first signal that came, or 0.
inline int stop_signal() { return signal_token().cause(); }

}  // namespace longmaze
