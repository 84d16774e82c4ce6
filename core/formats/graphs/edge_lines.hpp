// What the readers of graphs share.
#pragma once

#include <array>
#include <functional>

#include "core/formats/drawn/lines.hpp"
#include "core/support/error.hpp"

namespace longmaze {

/// What files call an edge's cost, the likeliest first.
inline constexpr std::array<std::string_view, 3> cost_names = {"weight", "cost", "length"};

/// Calls `read` with each line that is not blank, trimmed, until that returns false. Its errors get the line.
void for_each_written_line(std::string_view text, const std::function<bool(const Line&)>& read);

/// It takes a decimal comma, unless that may as well part thousands.
double edge_cost(std::string_view text);

/// Says once that edges have a value by this name, which is not their cost.
void note_unread_edge_value(std::string_view name, Notes& notes);

}  // namespace longmaze
