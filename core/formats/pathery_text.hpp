// Pathery codes as people keep them: wrapped, among other text, inside the site's JSON, or with a solution.
#pragma once

#include "core/formats/drawn/lines.hpp"
#include "core/formats/json_fwd.hpp"

namespace longmaze {

struct PatheryText {
  std::string code;
  std::string solution;  // or nothing
};

/// Each of these throws InputError if it finds two codes, or two solutions.
std::optional<PatheryText> find_pathery_text(const Lines& lines, Notes& notes);
std::optional<PatheryText> find_pathery_text(const Json& json);

}  // namespace longmaze
