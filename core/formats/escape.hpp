// Names and titles come from users' files, and must stay text wherever they are written.
#pragma once

#include <string>
#include <string_view>

namespace longmaze {

/// For text and quoted attributes in HTML and SVG. Characters that XML forbids become U+FFFD.
std::string escape_markup(std::string_view text);

/// One CSV field, quoted where needed. Text that a spreadsheet would run as a formula gets an apostrophe in
/// front; a signed number does not.
std::string csv_field(std::string_view text);

}  // namespace longmaze
