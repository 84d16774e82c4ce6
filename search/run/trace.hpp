#pragma once

#include <cstdint>
#include <vector>

#include "core/formats/json_fwd.hpp"

namespace longmaze {

struct Improvement {
  std::int64_t evaluations;  // the finder's own, times the number of workers
  double seconds;
  double score;  // in steps
};

Json improvements_to_json(const std::vector<Improvement>& points);
std::vector<Improvement> improvements_from_json(const Json& list);

/// A run's best scores over time, rising in both. Its length is bounded.
class Trace {
 public:
  /// Points may come in any order; those that are no improvement are dropped.
  void add(const std::vector<Improvement>& found);

  const std::vector<Improvement>& points() const { return points_; }

 private:
  std::vector<Improvement> points_;
};

}  // namespace longmaze
