#pragma once

#include "core/formats/drawn/lines.hpp"

namespace longmaze {

/// The lines again, without the indentation that shows the odd rows of a hex map half a cell to the right.
/// Throws InputError if the even rows have it.
Lines without_hex_indentation(Lines lines);

}  // namespace longmaze
