#include "apps/cli/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace longmaze {
namespace {

StopToken signalled;
std::atomic<bool> interrupted = false;

void on_stop_signal(int signal) {
  if (signal == SIGINT && interrupted.exchange(true)) ::_exit(128 + SIGINT);
  signalled.request(signal);
}

}  // namespace

void catch_stop_signals() {
  struct sigaction action{};
  action.sa_handler = on_stop_signal;
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction old{};
    ::sigaction(signal, nullptr, &old);
    if (signal != SIGHUP || old.sa_handler != SIG_IGN) ::sigaction(signal, &action, nullptr);
  }
}

StopToken& signal_token() { return signalled; }

}  // namespace longmaze
