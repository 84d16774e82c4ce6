#pragma once

#include <string_view>

namespace longmaze {

/// Throws InputError if the JSON holds a board past the limits, or more than can be parsed in bounded time
/// and memory. It builds nothing, so it is much faster than the parser, to which it leaves the syntax.
void require_json_within_limits(std::string_view text);

}  // namespace longmaze
