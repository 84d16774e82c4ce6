#pragma once

#include <functional>
#include <string>
#include <vector>

#include "search/run/run.hpp"

namespace longmaze {

/// The processes that run one search together.
class Cluster {
 public:
  virtual ~Cluster() = default;
  virtual Island island() const = 0;

  /// Every process's message, in island order. Waits until all have sent theirs.
  virtual std::vector<std::string> exchange(const std::string& message) = 0;
};

enum class Ending : std::uint8_t { time, evaluations, target, optimum, signal };

struct Driver {
  int threads = 1;
  Cluster* cluster = nullptr;

  /// Called many times a second, while no worker runs.
  std::function<void()> on_pause;

  /// Advances a run until one of its limits is reached or a stop signal comes.
  Ending drive(Run& run) const;
};

}  // namespace longmaze
