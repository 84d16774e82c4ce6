#pragma once

#include "apps/cli/command.hpp"

namespace longmaze {

Command score_command();

}  // namespace longmaze
