// The options that the searching commands share.
#pragma once

#include "apps/cli/command.hpp"
#include "search/compare/contender.hpp"
#include "search/run/settings.hpp"
#include "search/strategies/registry.hpp"

namespace longmaze {

Option size_option();
Option threads_option();
Options limit_options();

/// The problem that MAP or --size names, with the rules applied; the 20x10 box if neither is given.
/// Its layout holds the map's own walls.
Maze problem_from(const Arguments& arguments, const std::optional<std::string>& map);

/// Only the limits that were given.
Limits limits_from(const Arguments& arguments);

int threads_from(const Arguments& arguments);

/// A strategy with its parameters, and all of them, for --help.
std::string strategy_help(const StrategyKind& kind);
std::string strategies_help();

}  // namespace longmaze
