// Somebody else's program as a contender.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "search/chain/strategy.hpp"
#include "search/support/stop_token.hpp"

namespace longmaze {

struct OutsideCommand {
  std::vector<std::string> words;  // the program and its first arguments
  std::filesystem::path folder;    // in which it runs
};

struct OutsideResult {
  Scored best;
  double seconds = 0;
  std::string failure;  // why there is no layout
};

/// Runs the command, without a shell, with the problem's file, the seed and the seconds as its last
/// arguments. The reference scorer judges what it prints. It is killed, with all that it started, if it
/// overruns or `stop` comes.
OutsideResult run_outside(const OutsideCommand& command, const Problem& problem,
                          const std::filesystem::path& problem_file, std::int64_t seed, double seconds,
                          const StopToken& stop);

}  // namespace longmaze
