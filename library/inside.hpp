// What the library's sources share: the way between its public types and those inside.
#pragma once

#include <longmaze/longmaze.hpp>

#include "core/formats/read.hpp"
#include "core/support/files.hpp"
#include "search/run/run.hpp"
#include "search/support/stop_token.hpp"

namespace longmaze {

struct Control::Token : StopToken {};

struct Puzzle::Content {
  Maze maze;
  Notes notes;
};

struct Inside {
  static const Maze& maze(const Puzzle& puzzle) { return puzzle.content_->maze; }
  static Puzzle puzzle(Maze maze, Notes notes = {});
  static StopToken* stop(const Control& control) { return control.token_.get(); }
};

std::vector<std::vector<Position>> positions_of(Size size, const std::vector<Cells>& groups);
std::vector<std::vector<Position>> positions_of(Size size, const std::vector<Tower>& towers);
std::optional<double> steps_of(const Problem& problem, std::optional<Score> score);
Solution solution_of(const Problem& problem, const Result& result, std::int64_t evaluations);

/// Each throws InputError, naming the option, if a value is out of range.
int threads_of(int threads);
Limits limits_of(std::optional<double> seconds, std::optional<std::int64_t> evaluations,
                 std::optional<double> target);
std::int64_t seed_of(std::optional<std::int64_t> seed);
RunSettings settings_of(const Maze& maze, const SearchOptions& options);

/// Holds a file that is about to be replaced. Throws InputError if it is in use, a run or a record.
std::unique_ptr<FileLock> claim_unless_precious(const std::string& path);

/// Passes a stage and the share of it that is done on to `on_progress`, with the time since it was made.
std::function<void(double, const std::string&)> stage_reporter(const Control& control);

}  // namespace longmaze
