// The theorem of docs/patterns.md: the optimum of every square from 16x16 on, and of most large oblongs.
#pragma once

#include <functional>

#include "search/squares/seed.hpp"

namespace longmaze {

inline constexpr int first_theorem_square = 16;

struct SeedFinding {
  const Seed* seed = nullptr;
  int constant = 0;      // of its score
  bool grows = false;    // each layout that it reaches is a snake with that constant
  bool is_best = false;  // and meets the upper bound
};

/// The boxes whose sides are those of `smallest` plus multiples of 6.
struct ClassFinding {
  Size smallest;
  std::optional<int> constant;  // of the upper bound
};

struct TheoremReport {
  std::vector<SeedFinding> seeds;
  std::vector<ClassFinding> classes;
  bool covers_squares = false;  // some seed reaches each square from the first on

  bool holds() const;
};

/// Checks each seed's growth, and computes each upper bound. `goes_on` gets the share that is done, one call
/// at a time but from any thread. If it ends the work, the theorem does not hold in the report.
TheoremReport verify_theorem(const std::function<bool(double)>& goes_on);

/// Whether the seeds reach every square from the first on.
bool reach_every_square(const std::vector<Seed>& seeds);

}  // namespace longmaze
