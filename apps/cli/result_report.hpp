#pragma once

#include <string>

#include "apps/cli/command.hpp"
#include "core/formats/json_fwd.hpp"
#include "core/score/reference.hpp"
#include "search/run/run.hpp"

namespace longmaze {

/// "14 walls", or "3 new towers".
std::string towers_text(const Maze& maze);

/// A line for each lane, where --lane gives several.
std::string lanes_text(const Problem& problem, const Verdict& verdict);

/// The keys that `search`, `resume`, `merge` and `prove` share.
Json result_json(const Problem& problem, const Result& result, std::int64_t evaluations, double seconds);

/// The maze, its score and how that stands.
std::string result_text(const Problem& problem, const Result& result);

/// For work that a signal stopped before it had a result. Returns the exit code.
int report_stopped(const Arguments& arguments, const std::string& message);

/// Prints a run's result. `saved_to` is empty, and `error` says why, if it could not be saved.
void report_run(const Arguments& arguments, const Run& run, const std::string& saved_to,
                const std::string& error = "");

}  // namespace longmaze
