// The page's requests for files. Each brings its draft, and the values or rounds that are on show.
#pragma once

#include <string>

#include "apps/serve/draft.hpp"

namespace longmaze {

/// The bytes of one of the files that an export makes.
std::string export_request(const Json& request);

/// Those files' names, what they drop, a Pathery map's solution, and the commands that export and search
/// `work_file` as the page would.
Json commands_request(const Json& request, const std::string& work_file);

/// The maze from which a search or proof is to start: `from` is improve, keep or scratch.
Maze starting_point(const Draft& draft, const std::string& from);

}  // namespace longmaze
