// Numbers as spreadsheets write them: -1,234.5 and 1.234,5 and 1 234,5 and (12) and $3.
#pragma once

#include <optional>
#include <string_view>

namespace longmaze {

/// The number in a field, given which of '.' and ',' is the decimal mark. The other may group thousands.
std::optional<double> parse_amount(std::string_view field, char decimal_mark);

}  // namespace longmaze
