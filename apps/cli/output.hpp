// Results go to standard output, everything else to standard error. A closed stream never throws.
#pragma once

#include <cstdio>
#include <string_view>

#include "core/formats/json_fwd.hpp"

namespace longmaze {

void print(std::string_view text);
void print_json(const Json& json);

/// One line on standard error.
void note(std::string_view line);

/// Whether a result was lost for another reason than a reader that has gone, such as a full disk.
bool output_failed();

/// Whether the stream is a terminal that may get colours and cursor moves.
bool is_fancy_terminal(std::FILE* stream);

int terminal_columns(std::FILE* stream);

}  // namespace longmaze
