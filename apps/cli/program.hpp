#pragma once

#include <string>
#include <vector>

#include "apps/cli/command.hpp"

namespace longmaze {

/// Runs the command that `words` name, reports any error, and returns the exit code.
int run_program(const std::vector<Command>& commands, const std::vector<std::string>& words);

}  // namespace longmaze
