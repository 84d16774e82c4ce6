// Profit boards: a grid of numbers, or JSON.
#pragma once

#include <string_view>

#include "core/formats/read_options.hpp"
#include "core/puzzles/profit.hpp"

namespace longmaze {

/// Up to this size whole numbers are exact.
inline constexpr double largest_profit = 1e15;

/// `text` is UTF-8.
ProfitBoard parse_profit_board(std::string_view text, const ReadOptions& options, Notes& notes);

/// Its JSON form.
ProfitBoard parse_json_board(std::string_view text);

}  // namespace longmaze
