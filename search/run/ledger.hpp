#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "core/formats/json_fwd.hpp"

namespace longmaze {

struct Work {
  std::int64_t evaluations = 0;
  double seconds = 0;
};

/// The work that went into some runs, by the settings that fix each one's course. Of the runs that took the
/// same course only the longest counts.
class Ledger {
 public:
  Ledger() = default;
  /// From a run file's `merged_runs`.
  static Ledger from_json(const Json& list);
  Json to_json() const;

  bool empty() const { return parts_.empty(); }
  Work total() const;

  /// `course` is a line of JSON. Each returns whether any of the work was listed already.
  bool add(const std::string& course, Work work);
  bool add(const Ledger& other);

  /// The course of the work that a merged run does after the merge, which is that of none of its parts.
  std::string sequel() const;

 private:
  std::map<std::string, Work> parts_;
};

}  // namespace longmaze
