// What every door tells about a layout.
#pragma once

#include "core/formats/json_fwd.hpp"
#include "core/score/reference.hpp"

namespace longmaze {

/// `score`, `grid`, `walls`, `towers`, `tower_entries`, `gold`, `sold` and `lanes`. Where they apply also
/// `guns`, `solution`, and a graph's `path` and `removed`.
Json layout_report(const Maze& maze, const Verdict& verdict);

/// That, with the `path` on any board, the legs, and the `reason` if there is no score.
Json route_report(const Maze& maze, const Verdict& verdict);

/// The drawing, without a last line feed, and with '*' on the open cells of `route`. A graph gets lists of
/// names.
std::string layout_text(const Maze& maze, const std::vector<Cell>& route = {});

/// A line for each tower that is sold, and for what each gun contributes.
std::string towers_report(const Maze& maze, const Verdict& verdict);

/// A graph's names for these cells.
std::vector<std::string> vertex_names(const Problem& problem, const std::vector<Cell>& cells);

}  // namespace longmaze
