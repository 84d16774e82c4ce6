#pragma once

namespace longmaze {

/// From now on SIGINT, SIGTERM and SIGHUP only set a flag, which long work polls. A second SIGINT ends the
/// process at once. A SIGHUP that is ignored, as under nohup, stays so.
void catch_stop_signals();

/// The first signal that came, or 0.
int stop_signal();

/// Acts as if that signal had come.
void request_stop(int signal);

}  // namespace longmaze
