// Where open cells are blank, the blank lines and columns of a file may be floor or nothing.
#pragma once

#include "core/formats/drawn/drawing.hpp"

namespace longmaze {

/// Drops the blank rows that are no floor. Throws InputError where only --lines can tell.
void settle_blank_rows(Drawing& drawing, Notes& notes);

/// Drops the blank columns at the edges that are no floor. Throws InputError where only --columns can tell.
void settle_margins(Drawing& drawing, Notes& notes);

}  // namespace longmaze
