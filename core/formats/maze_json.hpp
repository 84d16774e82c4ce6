// Mazes as JSON. Maze, run and record files all have `score`, `grid` and `problem`, so one reader serves
// them.
#pragma once

#include <optional>
#include <string_view>

#include "core/formats/layout_json.hpp"
#include "core/formats/rules.hpp"

namespace longmaze {

struct FileFormat {
  std::string_view name;
  int version;  // the newest
};

inline constexpr FileFormat maze_format = {"longmaze-maze", 3};
inline constexpr FileFormat run_format = {"longmaze-run", 3};
inline constexpr FileFormat record_format = {"longmaze-record", 3};

Json problem_to_json(const Problem& problem);
Problem problem_from_json(const Json& json);

/// 16 hex digits that change with anything but the problem's name. A stored bound is tied to them.
std::string problem_fingerprint(const Problem& problem);

/// A number of steps, or a score as one: without a decimal point where it is whole, and null if there is
/// none.
Json steps_json(std::optional<double> steps);
Json score_json(const Problem& problem, std::optional<Score> score);
/// A score or bound that may be null or left out.
std::optional<Score> optional_score_at(const Problem& problem, const Json& object, std::string_view key);

/// Throws InputError unless the reference scorer gives the layout the object's `score`.
void require_stated_score(const Problem& problem, const Layout& layout, const Json& object);

/// A file's header, `score`, `grid` and `problem`. The score is the reference scorer's.
Json maze_to_json(const Maze& maze, FileFormat format = maze_format);

/// Reads any of the three formats, or a command's `--json` output. A run's or record's score must hold.
/// `rules` then override the stored ones.
Maze maze_from_json(const Json& json, const Rules& rules = {});

}  // namespace longmaze
