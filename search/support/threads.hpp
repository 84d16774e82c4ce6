#pragma once

#include <functional>
#include <memory>

namespace longmaze {

int available_threads();

/// Calls `work(index)` for each index below `count`, on the threads of the innermost `Threads`.
void parallel_for(int count, const std::function<void(int)>& work);

/// A limit on the threads that work may use, nested work included. It keeps TBB out of other headers.
class Threads {
 public:
  explicit Threads(int count);
  Threads(const Threads&) = delete;
  Threads& operator=(const Threads&) = delete;
  ~Threads();

  void run(const std::function<void()>& work);
  void for_each(int count, const std::function<void(int)>& work) {
    run([&] { parallel_for(count, work); });
  }

 private:
  struct Arena;
  std::unique_ptr<Arena> arena_;
};

}  // namespace longmaze
