#include "search/run/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace longmaze {
namespace {

std::atomic<int> first_signal = 0;
std::atomic<bool> interrupted = false;

void on_stop_signal(int signal) {
  if (signal == SIGINT && interrupted.exchange(true)) ::_exit(128 + SIGINT);
  request_stop(signal);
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

int stop_signal() { return first_signal.load(std::memory_order_relaxed); }

void request_stop(int signal) {
  int none = 0;
  first_signal.compare_exchange_strong(none, signal);
}

}  // namespace longmaze
