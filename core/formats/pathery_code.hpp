// Pathery's map codes and solution strings, in their current and old forms.
#pragma once

#include <string>
#include <string_view>

#include "core/model/maze.hpp"

namespace longmaze {

inline constexpr int largest_pathery_side = 128;

/// Whether `text` starts like a map code, valid or not.
bool looks_like_pathery_code(std::string_view text);

Problem parse_pathery_code(std::string_view code);

/// Throws InputError on bad syntax or a wall off the board. Whether the walls are legal is for the scorer.
Layout parse_solution(const Problem& problem, std::string_view solution);

std::string format_solution(Size size, const Layout& layout);

}  // namespace longmaze
