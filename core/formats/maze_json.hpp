// Mazes as JSON. Maze, run and record files all have `score`, `grid` and `problem`, so one reader serves
// them.
#pragma once

#include <optional>
#include <string_view>

#include "core/formats/json_fwd.hpp"
#include "core/model/maze.hpp"

namespace longmaze {

struct FileFormat {
  std::string_view name;
  int version;
};

inline constexpr FileFormat maze_format = {"longmaze-maze", 1};
inline constexpr FileFormat run_format = {"longmaze-run", 1};
inline constexpr FileFormat record_format = {"longmaze-record", 1};

Json problem_to_json(const Problem& problem);
Problem problem_from_json(const Json& json);

/// The layout in an object's `grid`.
Layout layout_from_json(const Problem& problem, const Json& object);

/// Throws InputError unless the reference scorer gives the layout the object's `score`.
void require_stated_score(const Problem& problem, const Layout& layout, const Json& object);

/// A file's header, `score`, `grid` and `problem`. The score is the reference scorer's.
Json maze_to_json(const Maze& maze, FileFormat format = maze_format);

/// Reads any of the three formats, or a command's `--json` output. A run's or record's score must hold.
Maze maze_from_json(const Json& json);

}  // namespace longmaze
