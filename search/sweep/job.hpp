#pragma once

#include <cstdint>
#include <optional>

#include "core/model/maze.hpp"

namespace longmaze {

/// A computation that yields a snake, done in short steps. The same job always takes the same steps.
class Job {
 public:
  virtual ~Job() = default;

  /// Returns false when the job is done.
  virtual bool step() = 0;

  /// The evaluations so far.
  std::int64_t work() const { return work_; }

  /// Once done: the best snake, or nothing if none was found, and any upper bound on the score that was
  /// proven.
  const CellFlags& snake() const { return snake_; }
  std::optional<int> bound() const { return bound_; }

 protected:
  std::int64_t work_ = 0;
  CellFlags snake_;
  std::optional<int> bound_;
};

}  // namespace longmaze
