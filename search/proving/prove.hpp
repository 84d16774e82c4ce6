// The one door to all proofs: it picks the method that suits a problem.
#pragma once

#include <filesystem>
#include <functional>

#include "search/run/run.hpp"
#include "search/support/machine.hpp"
#include "search/support/stop_token.hpp"
#include "search/support/threads.hpp"

namespace longmaze {

struct ProofOptions {
  std::optional<double> seconds;
  int threads = available_threads();
  std::int64_t memory = default_proof_memory();
  bool counts = false;  // the optimal snakes
  /// With `counts`: called once the proof is done, with each optimal snake and the number of all.
  std::function<void(const Layout&, std::uint64_t count)> on_snake;
  std::optional<Layout> first;  // a layout to beat; ignored if it has no score

  /// Where unfinished work is kept, and found again. None if empty. It is removed once the proof is done.
  std::filesystem::path side_file;
  double checkpoint_seconds = 5;

  StopToken* stop = nullptr;
  /// Called many times a second, one call at a time but from any thread, with the share of a stage that is
  /// done.
  std::function<void(double, const std::string& stage)> on_progress;
  /// Tells of checkpoints.
  std::function<void(const std::string&)> on_note;
};

struct ProofResult {
  /// Proven, unless the time or a stop came first. Its score is `blocked` if no layout was found.
  Result result;
  bool is_complete = false;  // with `blocked`: every layout is
  std::int64_t evaluations = 0;
  std::optional<std::uint64_t> count;
  std::string method;  // "sweep", "border" or "branch"
};

/// Throws InputError, naming the obstacle, if no method takes the problem or it has no solution.
void require_proof_method(const Problem& problem, bool counts = false);

/// Throws as above, and ResourceError if the memory is too little for any method.
ProofResult prove(const Problem& problem, const ProofOptions& options);

/// A side file beside `out`, or else one under runs/ that is named after the problem.
std::filesystem::path side_file_for(const Problem& problem, const std::optional<std::string>& out);

}  // namespace longmaze
