#pragma once

#include <functional>
#include <string>
#include <vector>

#include "search/run/checkpointer.hpp"
#include "search/support/stop_token.hpp"

namespace longmaze {

/// The processes that run one search together.
class Cluster {
 public:
  virtual ~Cluster() = default;
  virtual Island island() const = 0;

  /// Every process's message, in island order. Waits until all have sent theirs.
  virtual std::vector<std::string> exchange(const std::string& message) = 0;

  /// The same for the first process alone. The others get none.
  virtual std::vector<std::string> gather(const std::string& message) = 0;
};

enum class Ending : std::uint8_t { time, evaluations, target, optimum, stopped };

struct Driver {
  int threads = 1;
  Cluster* cluster = nullptr;

  StopToken* stop = nullptr;
  /// Called many times a second, while no worker runs.
  std::function<void()> on_pause;
  /// Saves whenever that is due. In a cluster only the first process has one.
  Checkpointer* checkpointer = nullptr;

  /// Advances a run until one of its limits is reached or it is asked to stop. In a cluster, only the first
  /// process then holds the whole run.
  Ending drive(Run& run) const;
};

}  // namespace longmaze
