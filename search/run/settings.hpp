#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/model/maze.hpp"
#include "search/chain/strategy.hpp"
#include "search/strategies/config.hpp"
#include "search/support/threads.hpp"

namespace longmaze {

inline constexpr int largest_search_side = 512;

inline constexpr std::int64_t most_evaluations = 1'000'000'000'000'000'000;

/// It is no share of the machine's memory, because it sizes the beam and so shapes the result.
inline constexpr std::int64_t default_search_memory = std::int64_t{1} << 30;

/// All that decides the course of a run.
struct RunSettings {
  Problem problem;
  Config config;
  std::int64_t seed = 0;
  int workers = 1;
  std::int64_t memory = default_search_memory;
  std::optional<Layout> first;
  bool automatic = false;     // `auto` chose the config, and the run ends at a proven optimum
  std::string problem_words;  // how the command line named the problem, for the replay command
};

/// Totals over all workers and resumes. The first one reached stops a run.
struct Limits {
  std::optional<double> seconds;
  std::optional<std::int64_t> evaluations;
  std::optional<double> target;  // in steps

  bool empty() const { return !seconds && !evaluations && !target; }

  /// These limits, with 10 seconds if nothing else is sure to end the run.
  Limits or_default() const { return seconds || evaluations ? *this : Limits{10, std::nullopt, target}; }
};

/// Throws InputError if no layout can have a score, or the board is too large to search.
void require_searchable(const Problem& problem);

std::int64_t draw_seed();

}  // namespace longmaze
