#include "search/support/threads.hpp"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <future>
#include <vector>

#include "search/support/machine.hpp"

namespace longmaze {

int available_threads() { return supported_threads(tbb::info::default_concurrency()); }

void parallel_for(int count, const std::function<void(int)>& work) {
#ifdef __SANITIZE_THREAD__
  // ThreadSanitizer cannot see how Debian's prebuilt TBB synchronises, so it gets plain threads.
  std::vector<std::future<void>> parts;
  for (int index = 0; index < count; ++index) parts.push_back(std::async(std::launch::async, work, index));
  for (std::future<void>& part : parts) part.get();
#else
  // Isolation keeps a thread that waits here from picking up a whole other worker or run.
  tbb::this_task_arena::isolate([&] { tbb::parallel_for(0, count, work, tbb::simple_partitioner()); });
#endif
}

struct Threads::Arena : tbb::task_arena {
  using task_arena::task_arena;
};

Threads::Threads(int count)
    : arena_(std::make_unique<Arena>(std::min(count, tbb::info::default_concurrency()))) {}

Threads::~Threads() = default;

void Threads::run(const std::function<void()>& work) { arena_->execute(work); }

}  // namespace longmaze
