// The options by which commands name a maze and its rules.
#pragma once

#include <string>

#include "apps/cli/command.hpp"
#include "core/formats/read.hpp"

namespace longmaze {

/// Options that settle how a file is read.
Options reading_options();

/// --moves, --no-corner-cutting and --walls.
Options rule_options();

/// --solution.
Options solution_options();

ReadOptions read_options_from(const Arguments& arguments);

/// Overrides the problem's rules with those that the options give.
void apply_rules(const Arguments& arguments, Problem& problem);

/// Reads `source` and applies whichever of the options above were given.
Maze read_maze(const Arguments& arguments, const std::string& source);

}  // namespace longmaze
