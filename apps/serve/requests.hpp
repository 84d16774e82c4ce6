// The page's requests that need no state: each brings its draft.
#pragma once

#include <string>

#include "core/formats/json_fwd.hpp"
#include "core/model/maze.hpp"

namespace longmaze {

Json judge_request(const Json& request);
Json values_request(const Json& request);
Json order_request(const Json& request);

/// The bytes of one of the files that an export makes.
std::string export_request(const Json& request);

/// Those files' names, what they drop, and the commands that export and search `work_file` as the page would.
Json commands_request(const Json& request, const std::string& work_file);

/// The maze from which a search or proof is to start.
Maze starting_point(const Json& request);

}  // namespace longmaze
