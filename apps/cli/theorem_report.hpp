#pragma once

#include <string>

#include "core/formats/json_fwd.hpp"
#include "search/squares/theorem.hpp"

namespace longmaze {

Json theorem_json(const TheoremReport& report, double seconds);
std::string theorem_text(const TheoremReport& report);

}  // namespace longmaze
