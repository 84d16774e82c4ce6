#pragma once

#include "core/kernels/checker_board.hpp"

namespace longmaze {

/// The flood for a board of so many vectors to a colour, compiled for this CPU.
CheckerBoard::Kernel checker_kernel(int vectors, bool is_narrow);

}  // namespace longmaze
