#pragma once

#include <atomic>

namespace longmaze {

/// Asks one piece of long work to stop soon. Any thread, or a signal handler, may make the request.
class StopToken {
 public:
  /// `cause` is the signal's number where one is behind it. The first request counts.
  void request(int cause = -1) {
    int none = 0;
    cause_.compare_exchange_strong(none, cause);
  }
  /// 0 until a request comes.
  int cause() const { return cause_.load(std::memory_order_relaxed); }
  bool is_requested() const { return cause() != 0; }

 private:
  std::atomic<int> cause_ = 0;
};

}  // namespace longmaze
